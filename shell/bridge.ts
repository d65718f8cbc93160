// All that crosses between the shell and C++. src/browser/bridge.hpp is the same table in C++, in
// the same order. The structs are described where C++ has them: ui/stage.hpp and app/host.hpp.

export type Bytes = Uint8Array<ArrayBuffer>;
export type WidgetId = number;

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  w: number;
  h: number;
}

export interface ForcedColors {
  active: boolean;
  ground: number;
  ink: number;
  highlight: number;
  onHighlight: number;
}

export interface Viewport {
  width: number;
  height: number;
  pixelRatio: number;
  dark: boolean;
  reducedMotion: boolean;
  touch: boolean;
  keyboard: boolean;
  textScale: number;
  forced: ForcedColors;
  mirrorShowsText: boolean;
  translations: number;
  installsApart: boolean;
  canSpeak: boolean;
}

export interface WrappedText {
  lines: { text: string; width: number }[];
  rightToLeft: boolean;
}

export interface LinePicture {
  text: string;
  size: number;
  weight: number;
  rgb: number;
  rightToLeft: boolean;
  margin: number;
  width: number;
  height: number;
}

export interface MirrorNode {
  id: WidgetId;
  parent: WidgetId;
  role: string;
  name: string;
  rect: Rect;
  attributes: [name: string, value: string][];
  value: string;
  home: boolean;
  autofocus: boolean;
  repeatable: boolean;
  scrolls: boolean;
  contentHeight: number;
  scrollTop: number;
  jumps: number;
}

export enum Align {
  Left,
  Centre,
  Right,
}

export interface TextStyle {
  color: { rgb: number; alpha: number };
  size: number;
  weight: number;
  align: Align;
  maxLines: number;
}

export interface PlacedText {
  text: string;
  box: Rect;
  clip: Rect;
  style: TextStyle;
  holder: WidgetId;
  holderBox: Rect;
}

export interface OfferedFile {
  number: number;
  name: string;
  size: number;
}

export type Entry = [key: string, value: Uint8Array];

export interface KeyRange {
  first: string;
  last: string;
}

export interface Transaction {
  expected: Entry[];
  erased: KeyRange[];
  written: Entry[];
  durable: boolean;
}

export enum Outcome {
  Done,
  Conflict,
  Full,
  Unavailable,
}

export interface DeckLink {
  file: string;
  packed: string;
  otherFiles: string[];
  address: string;
}

export interface Invitation {
  topic: string;
  thing: string;
}

export enum Shared {
  Sent,
  Copied,
  Cancelled,
  Failed,
}

export enum FetchStatus {
  Ok,
  Missing,
  Unreachable,
  OtherSite,
  TooLarge,
  Damaged,
  Refused,
  ServerFault,
  Stalled,
}

export interface Fetched {
  status: FetchStatus;
  bytes: Uint8Array;
}

export interface TypeServices {
  /** Breaks text into lines of at most `width`. A `maxLines` of 0 is no limit. */
  wrap(text: string, size: number, weight: number, width: number, maxLines: number): WrappedText;
  /** Rows of RGBA bytes, not premultiplied. */
  rasterise(picture: LinePicture): Uint8Array;
}

export interface PageServices {
  /** `focus` is the node to be given the focus, or 0. */
  showMirror(nodes: MirrorNode[], focus: WidgetId): void;
  showText(texts: PlacedText[]): void;
  showLicences(): void;
  canDraw(picture: string): boolean;
  speak(text: string): void;
  /** Loads the version that `updateReady` announced. */
  applyUpdate(): void;
  /** Since the page was opened. The core has no clock of its own, as a message may be run twice. */
  seconds(): number;
}

export interface CanvasServices {
  /** Asks for one `frame` event. */
  requestFrame(): void;
  /** In the core's pixels, so that each of the canvas's own lies on one of the screen's. */
  fitCanvas(width: number, height: number): void;
  /** A lost context may never be restored, but a new canvas can have WebGL or do without. */
  replaceCanvas(): void;
}

export interface PickerServices {
  pickFile(): void;
  /** The bytes of a file that `filesChosen` announced. Each can be read once. */
  readChosenFile(number: number): Promise<Uint8Array>;
}

/** These serve EncodingLibrary, in formats/text/decoding.hpp. */
export interface EncodingServices {
  detectEncoding(bytes: Bytes): string[];
  toUtf8(bytes: Bytes, encoding: string): string;
}

// The next five serve Host, which says what each must do.

export interface RecordServices {
  readRecords(ranges: KeyRange[]): Promise<Entry[]>;
  commitRecords(transaction: Transaction): Promise<Outcome>;
  storageIsKept(ask: boolean): Promise<boolean>;
  tabNote(): string;
  setTabNote(note: string): void;
}

export interface LinkServices {
  deckLink(): DeckLink;
  clearDeckLink(): void;
  fetchDeckLink(link: DeckLink, limit: number): Promise<Fetched>;
  makeDeckLink(deck: Bytes): Promise<string>;
}

export interface HandoutServices {
  qrCode(text: string): Uint8Array;
  print(title: string, style: string, body: string): void;
}

export interface SharingServices {
  gameAddress(): string;
  invitation(): Invitation;
  share(text: string): Promise<Shared>;
}

export interface HostServices
  extends RecordServices, LinkServices, HandoutServices, SharingServices {
  saveFile(name: string, mediaType: string, bytes: Bytes): void;
  copyText(text: string): Promise<boolean>;
  expectTextToCopy(): void;
  fetchShipped(name: string): Promise<Uint8Array>;
  clock(): number;
  minutesAheadOfUtc(): number;
  wait(milliseconds: number): Promise<boolean>;
  beforeLongWork(): Promise<boolean>;
  uniqueName(): string;
}

export type Services = TypeServices &
  PageServices &
  CanvasServices &
  PickerServices &
  EncodingServices &
  HostServices;

export interface Events {
  activate: [id: WidgetId];
  input: [id: WidgetId, value: string];
  submit: [id: WidgetId, value: string];
  key: [id: WidgetId, name: string];
  tap: [id: WidgetId, at: Point];
  drag: [id: WidgetId, pan: Point, zoom: number, zoomCentre: Point];
  scroll: [id: WidgetId, offset: number];
  /** Only so that controls can show that they are pointed at or held. */
  pointer: [at: Point, down: boolean];

  frame: [];
  viewport: [viewport: Viewport];
  canvasLost: [];
  filesChosen: [files: OfferedFile[]];
  storageChanged: [];
  linkChanged: [];
  updateReady: [];
  /** The game has been installed where the browser's decks can't reach it. */
  installedEmpty: [];
}

export type Send = <Name extends keyof Events>(name: Name, ...args: Events[Name]) => void;
