// The line to the laptop: joining, and coming back after sleep, a reload or a lost signal.

import { recall, remember } from "./storage.js";
import { wantedLanguage } from "./words.js";

const PING_EVERY = 3000; // milliseconds
const SILENT_AFTER = 7000; // iOS drops a connection without saying so
const RETRY_AFTER = 1000;
const PROBE_FOR = 4000;
const LINK_PREFIX = "seat-"; // of a link that seats one person, rather than the room's code

export class Connection {
  /** `onMessage` gets each message from the laptop, and `{type: "lost"}` when the line drops. */
  constructor(onMessage) {
    this.onMessage = onMessage;
    this.socket = null;
    this.probing = null;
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

  /** Come in by a code or a link. The key is stored first, in case the answer is lost. */
  accept(invitation) {
    if (recall("joining")?.invitation !== invitation) {
      const known = invitation.startsWith(LINK_PREFIX) ? null : recall("key");
      remember("joining", { invitation, key: known ?? newKey() });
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

  /** Open once the laptop answers. Firefox waits longer after every WebSocket that fails. */
  async probe() {
    this.drop();
    if (document.hidden) return;
    const probing = (this.probing = new AbortController());
    this.timer = setTimeout(() => probing.abort(), PROBE_FOR);
    const asked = fetch("icon.svg", { method: "HEAD", signal: probing.signal });
    const answered = await asked.then((response) => response.ok, () => false);
    if (this.probing !== probing) return;
    if (answered) this.open();
    else this.retry();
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
    if (message.type === "dismissed") return this.leave(message, joining);
    if (joining) remember("key", joining.key);
    // A guest who is still choosing a name needs the code again if the line drops.
    if (joining && !["who", "refused"].includes(message.type)) remember("joining", null);
    this.onMessage(message);
  }

  /** The laptop leaves it to the page to close, and a refused code is never sent again. */
  leave(dismissal, joining) {
    this.drop();
    remember("joining", null);
    if (dismissal.why === "used" && joining && recall("key")) {
      return this.open(); // an old link, on a phone that has a seat already
    }
    if (dismissal.why === "shut_out") remember("key", null);
    this.wanted = dismissal.why === "closed";
    this.onMessage(dismissal);
    if (this.wanted) this.retry();
  }

  check() {
    if (this.socket && Date.now() - this.heardAt > SILENT_AFTER) this.retry();
    else this.send("ping");
  }

  reopen() {
    if (!this.wanted) return;
    this.onMessage({ type: "lost" });
    this.probe();
  }

  retry() {
    this.drop();
    this.timer = setTimeout(() => this.probe(), RETRY_AFTER);
    this.onMessage({ type: "lost" });
  }

  drop() {
    clearTimeout(this.timer);
    this.probing?.abort();
    this.probing = null;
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
