// A clock for a busy machine, which stands still while this process waits for a processor.

/** Makes `performance.now`, and so every time limit, go by that clock. Other threads add to the
 * processor time, so it never runs faster than the wall's. */
export function useProcessorTime() {
  const wall = performance.now.bind(performance);
  const read = () => {
    const { user, system } = process.cpuUsage();
    return { cpu: (user + system) / 1000, wall: wall() };
  };
  let [last, now] = [read(), 0];
  performance.now = () => {
    const next = read();
    now += Math.min(next.cpu - last.cpu, next.wall - last.wall);
    last = next;
    return now;
  };
}
