import '../app/no-eval.ts';
import { generateTests } from '@signalbox/lint/proofs';
import { expose } from 'comlink';
import { newProblems } from '../publish/new-problems.ts';
import { runSuite } from './run-suite.ts';

const checker = { runSuite, generateTests, newProblems };
export type Checker = typeof checker;

expose(checker);
