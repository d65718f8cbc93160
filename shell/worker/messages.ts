/** What a page may tell the service worker. */
export type Message =
  /** Answer with your version, on the port that comes with this. */
  | { kind: "version" }
  /** Take over from the version in charge. */
  | { kind: "activate" }
  /** A page of this version has started, perhaps on a teacher's deck that it fetched unseen. */
  | { kind: "started"; deck: string | null };
