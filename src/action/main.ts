import * as core from '@actions/core';
import { messageOf } from '../model/errors.js';
import { readInputs } from './inputs.js';

export async function main(): Promise<void> {
  try {
    core.setSecret(readInputs(core.getInput).token);
  } catch (error) {
    core.error(messageOf(error));
    process.exitCode = 2;
  }
}
