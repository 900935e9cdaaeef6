/** A job whose code is fetched only when it is first run. */
export function lazily<Input extends unknown[], Output>(load: () => Promise<(...input: Input) => Output>) {
  return async (...input: Input): Promise<Awaited<Output>> => await (await load())(...input);
}
