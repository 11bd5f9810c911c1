// What a worker does with `host.ask`: it carries out each command in turn, and answers.
export function obey(commands) {
  let queue = Promise.resolve();
  onmessage = ({ data: [command, ...values], ports: [port] }) => {
    queue = queue
      .then(() => commands[command](...values))
      .then(
        (value) => port.postMessage({ value }, value instanceof ArrayBuffer ? [value] : []),
        (error) => port.postMessage({ error: String(error) }),
      );
  };
}
