import { altered } from '../../support/repository.js';

/** A step that edits a JSON file. */
export const editJson = (path, alter) => (repo) => ({ [path]: altered(JSON.parse(repo.read(path)), alter) });

/** A step that sets members of the object at the end of `steps` in a JSON file. */
export const setMembers = (path, steps, members) =>
  editJson(path, (document) =>
    Object.assign(
      steps.reduce((value, step) => value[step], document),
      members,
    ),
  );
