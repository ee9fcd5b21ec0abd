// The line to the laptop: joining, and coming back after sleep, a reload or a lost signal.

import { recall, remember } from "./storage.js";
import { wantedLanguage } from "./words.js";

const PING_EVERY = 3000; // milliseconds
const SILENT_AFTER = 7000; // iOS drops a connection without saying so
const RETRY_AFTER = 1000;

export class Connection {
  /** `onMessage` gets each message from the laptop, and `{type: "lost"}` when the line drops. */
  constructor(onMessage) {
    this.onMessage = onMessage;
    this.socket = null;
    this.timer = null;
    this.heardAt = 0;
    this.wanted = false;
    setInterval(() => this.check(), PING_EVERY);
    document.addEventListener("visibilitychange", () => this.reopen());
    window.addEventListener("online", () => this.reopen());
    window.addEventListener("offline", () => this.reopen());
    window.addEventListener("pageshow", (event) => event.persisted && this.reopen());
  }

  get canJoin() {
    return Boolean(recall("joining") ?? recall("key"));
  }

  /** Take up an invitation. The key is stored first, in case the answer is lost on the way. */
  accept(invitation) {
    if (recall("joining")?.invitation !== invitation) {
      remember("joining", { invitation, key: newKey() });
    }
    this.open();
  }

  open() {
    this.drop();
    this.wanted = true;
    if (document.hidden) return; // so that the laptop knows who is away
    const socket = new WebSocket(`ws://${location.host}/socket`);
    const credentials = recall("joining") ?? { key: recall("key") };
    socket.onopen = () => this.send({ type: "join", ...credentials, language: wantedLanguage() });
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.heardAt = Date.now();
  }

  /** A request that can't be sent now is dropped: it would be stale by the time it could. */
  send(request) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(typeof request === "string" ? request : JSON.stringify(request));
    return true;
  }

  receive(message) {
    this.heardAt = Date.now();
    if (message.type === "pong") return;
    const joining = recall("joining");
    if (joining) remember("joining", null);
    if (message.type !== "dismissed") {
      if (joining) remember("key", joining.key);
    } else if (message.why === "used" && recall("key")) {
      this.open(); // an old link, on a phone that has a seat already
      return;
    } else if (message.why !== "closed") {
      if (message.why === "shut_out") remember("key", null);
      this.wanted = false;
      this.drop();
    }
    this.onMessage(message);
  }

  check() {
    if (this.socket && Date.now() - this.heardAt > SILENT_AFTER) this.retry();
    else this.send("ping");
  }

  reopen() {
    if (!this.wanted) return;
    this.onMessage({ type: "lost" });
    this.open();
  }

  retry() {
    this.drop();
    this.timer = setTimeout(() => this.open(), RETRY_AFTER);
    this.onMessage({ type: "lost" });
  }

  drop() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}

function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
