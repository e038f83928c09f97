// The socket to the room: it shows the seat's token, and comes back after any break.

import { $ } from "./dom.js";

const REFUSED = 4000;
const tokenKey = `token:${location.pathname}`;
let socket;

export function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

export function connect(onRoom, onError) {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}/socket`);
  socket.onopen = () => send({ type: "hello", token: localStorage.getItem(tokenKey) });
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    $("offline").hidden = true;
    if (message.type === "room") {
      if (message.you) localStorage.setItem(tokenKey, message.you.token);
      onRoom(message);
    } else if (message.code === "unknown-token") {
      localStorage.removeItem(tokenKey);
      send({ type: "hello" });
    } else {
      onError(message);
    }
  };
  socket.onclose = ({ code }) => {
    if (code === REFUSED) return;
    $("offline").hidden = false;
    setTimeout(connect, 1000, onRoom, onError);
  };
}
