import { addFeature } from '../../parts/Slot';
import { cellCommands, toolCommands } from './toolCommands';
import { ToolPart, ToolRail } from './ToolPart';

addFeature({
  commands: { tools: [...Object.values(toolCommands), ...Object.values(cellCommands)] },
  slots: { toolRail: ToolRail, tools: ToolPart },
});
