// Calls to the server.

const TIMEOUT_MS = 30_000;
const MAX_FILE_BYTES = 10_000_000;
const TOO_LARGE = "That file is over 10 MB. Please give only its ratings.csv.";
const TOO_MANY_REQUESTS = 429;

/** The server has said no, so the same request would fail again. Any other error may pass. */
export class Refused extends Error {}

/** `body` is a file, or data that goes as JSON. */
export async function call(method, path, body) {
  const isFile = body instanceof Blob;
  if (isFile && body.size > MAX_FILE_BYTES) throw new Refused(TOO_LARGE);
  const response = await fetch(path, {
    method,
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.status === 413) throw new Refused(isFile ? TOO_LARGE : "That message is too long.");
  if (response.status >= 500 || response.status === TOO_MANY_REQUESTS) throw new Error(response.statusText);
  const answer = await response.json();
  if (!response.ok) throw new Refused(answer.error);
  return answer;
}
