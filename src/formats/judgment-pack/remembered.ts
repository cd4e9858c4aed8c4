/** Works `make` out once for each object, and forgets the answer along with the object. */
export function remembered<K extends object, V extends object>(make: (key: K) => V): (key: K) => V {
  const answers = new WeakMap<K, V>();
  return (key) => {
    const answer = answers.get(key) ?? make(key);
    answers.set(key, answer);
    return answer;
  };
}
