/**
 * A platform's SCORM object. `judge`, a scorm-again object, accepts or refuses each call, and `store` is the request.
 * Browser tests put this function's source into a page, so it uses nothing from outside itself.
 *
 * `habit` is how the platform's page decides what a commit carries:
 * - `changes`: Moodle's 1.2 runtime. It notes a value as sent before its request goes, and then sends only what differs.
 * - `since-launch`: everything that was set since the launch, each time.
 * - `everything`: all that it holds, with what it was given at launch.
 */
export function platformRuntime({ judge, calls, habit, given, store }) {
  const readable = Object.entries(given).filter(([name]) => !/session_time|exit/.test(name));
  judge.loadFromFlattenedJSON(Object.fromEntries(readable.filter(([name]) => !name.includes('interactions'))));
  const cache = habit === 'everything' ? { ...given } : {};
  const noted = { ...given };
  function commit() {
    const values = Object.entries(cache).filter(([name, value]) => habit !== 'changes' || noted[name] !== value);
    Object.assign(noted, cache);
    return String(store(Object.fromEntries(values)));
  }
  return {
    [calls.start]() {
      const reply = judge[calls.start]('');
      for (const [name, value] of readable) if (name.includes('interactions')) judge[calls.set](name, value);
      return reply;
    },
    [calls.get]: (name) => judge[calls.get](name),
    [calls.error]: () => judge[calls.error](),
    [calls.set](name, value) {
      // scorm-again and Moodle both let over-long values through by default.
      const limits = {
        student_response: 255,
        learner_response: 4000,
        suspend_data: calls.set === 'SetValue' ? 64_000 : 4096,
      };
      const reply = value.length > limits[name.split('.').at(-1)] ? 'false' : judge[calls.set](name, value);
      if (reply === 'true') cache[name] = value;
      return reply;
    },
    [calls.commit]: () => (judge[calls.commit]('') === 'true' ? commit() : 'false'),
    [calls.end]: () => (judge[calls.end]('') === 'true' ? commit() : 'false'),
  };
}
