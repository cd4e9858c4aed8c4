import { expect, test } from 'vitest';
import { sameFacts } from '../../../src/formats/evidence-package/compare/same-facts.js';

test.each([
  ['Orders above 1,000 euros are refused.', 'The shop refuses orders above 1000 euros.'],
  ['Only the owner of a cart is allowed.', 'It permits only the owner of a cart.'],
  ['It is tried three times.', 'It makes 3 attempts.'],
  ["A guest can't pay.", 'Guests never pay.'],
  ['It calls `charge_card`.', 'charge_card is called.'],
  ["The user's cart and the shop's stock.", 'Cart and stock.'],
])('%j may be reworded as %j', (before, after) => expect(sameFacts(before, after)).toBe(true));

test.each([
  ['Above 500 euros.', 'Above 900 euros.'],
  ['Waits 1.5 s.', 'Waits 15 s.'],
  ['Down to -5.', 'Down to 5.'],
  ['It is tried once.', 'It is tried twice.'],
  ['Guests may pay.', 'Guests may not pay.'],
  ['Guests don’t pay.', 'Guests do pay.'],
  ['Runs with a token.', 'Runs without a token.'],
  ['Only admins may pay.', 'Anyone may pay.'],
  ['The role is "admin".', 'The role is "guest".'],
  ['It calls checkOwner.', 'It calls checkGuest.'],
  ['It serves /admin.', 'It serves /public.'],
  ['It answers GET.', 'It answers POST.'],
  ['It signs with sha256.', 'It signs with md5.'],
  ['Guests are refused.', 'The shop allows guests.'],
  ['It denies guests.', 'Guests are permitted.'],
  ['It runs before the save.', 'It runs after saving.'],
  ['At least 5.', 'At most 5.'],
  ['A total that exceeds 5.', 'A total below 5.'],
  ['A name is required.', 'The name is optional.'],
  ['The row is added.', 'It deletes the row.'],
  ['The file is encrypted.', 'The file is unencrypted.'],
  ['Staff are allowed, and guests refused.', 'Staff are refused, and guests allowed.'],
  ['When total < 5.', 'When total <= 5.'],
])('%j does not say what %j says', (before, after) => expect(sameFacts(before, after)).toBe(false));
