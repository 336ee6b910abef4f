// One end of a ping-pong of plain numbers. The end that is told how many messages to play serves.

self.onmessage = ({ data: { port, messages } }) => {
  const start = performance.now();
  port.onmessage = ({ data }) => {
    if (data === messages) postMessage((performance.now() - start) / 1000 / messages);
    else port.postMessage(data + 1);
  };
  if (messages) port.postMessage(1);
};
