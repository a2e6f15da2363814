import type { z } from 'zod';
import type { Path, Problem } from '../core/result.ts';

/** The ways in which a value can fail a schema that has no problem of its own to give. */
export type IssueCode =
  | 'missing'
  | 'not-a-number'
  | 'not-true-or-false'
  | 'not-in-quotes'
  | 'not-a-list'
  | 'not-a-choice'
  | 'too-big'
  | 'too-small'
  | 'too-many'
  | 'too-few'
  | 'bad-value';

const BY_EXPECTED_TYPE: Readonly<Record<string, IssueCode>> = {
  number: 'not-a-number',
  int: 'not-a-number',
  boolean: 'not-true-or-false',
  string: 'not-in-quotes',
  array: 'not-a-list',
};

function causeOf(issue: z.core.$ZodIssue): [IssueCode, Problem['details']?] {
  switch (issue.code) {
    case 'invalid_type':
      return [BY_EXPECTED_TYPE[issue.expected] ?? 'bad-value'];
    case 'invalid_value':
      return ['not-a-choice', { choices: issue.values }];
    case 'invalid_union':
      return 'options' in issue ? ['not-a-choice', { choices: issue.options }] : ['bad-value'];
    case 'too_big':
      return [issue.origin === 'array' ? 'too-many' : 'too-big', { most: issue.maximum }];
    case 'too_small':
      return [issue.origin === 'array' ? 'too-few' : 'too-small', { least: issue.minimum }];
    default:
      return ['bad-value'];
  }
}

/** What zod found wrong with `json`, as a coded problem. */
export function problemOf(issue: z.core.$ZodIssue, json: unknown): Problem {
  const { message } = issue;
  const path = issue.path as Path;
  const value = path.reduce((inner, step) => Object(inner)[step], json);
  if (value === undefined) return { code: 'missing' satisfies IssueCode, message, path, details: {} };
  if (issue.code === 'custom' && issue.params?.problemWith)
    return { ...issue.params.problemWith(value), path };
  const [code, details] = causeOf(issue);
  return { code, message, path, details: { value, ...details } };
}
