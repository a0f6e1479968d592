/**
 * A catalogue holds this in place of the English, which the page has already. It is JavaScript
 * because the build uses it too.
 * @param {string} message
 */
export function keyOf(message) {
  let hash = 0;
  for (let at = 0; at < message.length; at++)
    hash = Math.imul(hash ^ message.charCodeAt(at), 16777619);
  return (hash >>> 0).toString(36);
}
