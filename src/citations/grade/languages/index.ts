import { cpp } from './cpp.js';
import { csharp } from './csharp.js';
import { hcl, json, toml, yaml } from './data.js';
import { go } from './go.js';
import { java } from './java.js';
import { javascript } from './javascript.js';
import { kotlin } from './kotlin.js';
import { php } from './php.js';
import { python } from './python.js';
import type { Roles } from './roles.js';
import { ruby } from './ruby.js';
import { rust } from './rust.js';
import { shell } from './shell.js';

/** By the family of a language, as `familyOf` gives it. */
export const ROLES: ReadonlyMap<string, Roles> = new Map(
  Object.entries({
    python,
    javascript,
    go,
    rust,
    java,
    kotlin,
    'c-sharp': csharp,
    cpp,
    ruby,
    php,
    bash: shell,
    yaml,
    json,
    toml,
    hcl,
  }),
);
