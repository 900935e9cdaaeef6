import type { Details, Project } from '../atlas/projectSchema';
import { textIn } from '../helpers/json';
import { present } from '../helpers/lists';
import { isGenericName } from '../import/inputName';
import { inEveryLanguage, msg, type Message } from '../messages';

// Details that only stand in for real ones. No host minds them, but they look careless in a gallery.

const STAND_IN =
  /^(my[ _-]?pet|new[ _-]pet|test|todo|tbd|n\/a|unknown|(your )?name|author|description|downloads?|x{3,}|lorem ipsum.*|我的宠物|未命名|测试)[\d\s._-]*$/i;
/** A file's hash or UUID, perhaps spaced out as words. */
const HASH = /^(?=.*\d)[\da-f]{8}([ _-]?[\da-f]{4}){2,}$/i;

const isStandIn = (text: string): boolean => STAND_IN.test(text.trim()) || HASH.test(text.trim());

function isMadeUpDescription({ description, displayName }: Details): boolean {
  const slot = '\0';
  return inEveryLanguage(msg('pet.defaultDescription', { name: slot })).some((pattern) => {
    const [start, end] = pattern.split(slot);
    // More than a name's worth of words before the ending is the artist's own.
    const name = description.slice(start.length, -end.length);
    return (
      description.startsWith(start) &&
      description.endsWith(end) &&
      (name === displayName || !/[,.，。]/.test(name))
    );
  });
}

export function placeholdersIn({ details, otherFields }: Project): Message[] {
  const { id, displayName: name, description } = details;
  const author = textIn(otherFields.author) ?? '';
  const isNameless =
    isStandIn(name) || isGenericName(name) || inEveryLanguage(msg('pet.defaultName')).includes(name);
  return present([
    isNameless && name.trim() !== '' && msg('placeholder.name', { text: name }),
    !isNameless && isStandIn(id) && msg('placeholder.id', { text: id }),
    (isStandIn(description) || isMadeUpDescription(details)) &&
      msg('placeholder.description', { text: description }),
    isStandIn(author) && msg('placeholder.author', { text: author }),
  ]);
}
