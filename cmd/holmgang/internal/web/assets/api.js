// Asking the server.

export async function list() {
  return (await fetch("api/list")).json();
}

// ask hands each frame of the answer to see, until the signal aborts it. Any other failure comes as a frame of faults.
export async function ask(state, more, signal, see) {
  const { scenario, set, view, n, seed, vary, trial, goal } = state;
  const files = Object.fromEntries(state.files.map(file => [file.name, file.data]));
  let frames;
  try {
    const body = JSON.stringify({ scenario, files, set, view, n, seed, vary, trial, goal, ...more });
    const response = await fetch("api/ask", { method: "POST", headers: { "Content-Type": "application/json" }, body, signal });
    frames = response.body.pipeThrough(new TextDecoderStream()).getReader();
  } catch {
    frames = null;
  }
  for (let rest = ""; ; ) {
    const { done, value } = (await frames?.read().catch(() => null)) ?? { done: true };
    if (signal?.aborted) return;
    if (done) return see({ faults: [{ text: "The server cannot be reached. Is holmgang serve still running?" }] });
    const lines = value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop();
    for (const line of lines) {
      const frame = JSON.parse(line);
      see(frame);
      if (frame.done || frame.faults || signal?.aborted) return;
    }
  }
}
