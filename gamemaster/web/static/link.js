// The WebSocket to the game, which opens again by itself.

const SILENCE_MS = 5000; // the game sends something at least every two seconds
const RETRY_MS = 1000;

/** Returns the function that sends. Nothing is kept to send later: by then it would answer another question. */
export function connect({ opened, received, lost }) {
  let socket, timer;

  function after(delay, action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function open() {
    socket = new WebSocket(`ws://${location.host}${location.pathname}/socket`);
    socket.onopen = opened;
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      after(SILENCE_MS, drop);
      received(JSON.parse(data));
    };
    after(SILENCE_MS, drop);
  }

  function drop() {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    lost();
    after(RETRY_MS, open);
  }

  open();
  return (type, fields = {}) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ...fields }));
  };
}
