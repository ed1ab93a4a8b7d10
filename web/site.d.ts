/** What the build writes into the page. */
declare const SITE: {
  /** Each is named after its contents, so two versions never share a file that differs. */
  folders: { code: string; python: string; art: string; music: string };
  /** The bytes that are fetched before Python starts. */
  weight: number;
  /** Pyodide's list of packages, with none in it. */
  lock: object;
  words: Record<string, Record<string, string>>;
};
