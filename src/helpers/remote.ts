/** The same functions, called in a worker: each now answers with a promise. See src/jobs. */
export type Remote<Functions> = {
  readonly [Name in keyof Functions]: Functions[Name] extends (...input: infer Input) => infer Output
    ? (...input: Input) => Promise<Awaited<Output>>
    : never;
};
