// A connection to a room.

const MOST_QUEUED = 10_000; // messages; a page cannot tell its socket to wait

export class Line {
  trouble = "";
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {[number, string][]} */
  #inbox = [];
  /** What is sent before it has opened; null closes it. @type {(string | null)[]} */
  #outbox = [];

  /** @param {string} url */
  constructor(url) {
    let opened = false;
    const barred = location.protocol === "https:" && url.startsWith("ws:");
    const lost = () => (this.trouble = opened ? "gone" : barred ? "insecure" : "unreachable");
    try {
      this.#socket = new WebSocket(url);
    } catch {
      lost();
      return;
    }
    this.#socket.onclose = lost;
    this.#socket.onopen = () => {
      opened = true;
      for (const text of this.#outbox.splice(0)) this.send(text);
    };
    this.#socket.onmessage = ({ data }) => {
      this.#inbox.push([performance.now(), String(data)]);
      if (this.#inbox.length > MOST_QUEUED) this.close();
    };
  }

  /** @param {string | null} text */
  send(text) {
    if (this.#socket?.readyState === WebSocket.CONNECTING) this.#outbox.push(text);
    else if (text === null) this.#socket?.close();
    else if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  close() {
    this.send(null);
  }

  /** The next message, after its age in seconds. */
  receive() {
    const next = this.#inbox.shift();
    return next && [(performance.now() - next[0]) / 1000, next[1]];
  }
}
