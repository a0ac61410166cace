import { type ReactNode, useState } from 'react';
import { Field } from './field.tsx';
import { Input } from './input.tsx';

interface NameAndSlugProps {
  example: string;
  /** The name to begin with. */
  suggested?: string;
  slugHint: string;
  errors: { name?: string; slug?: string };
  /** Hears of each change of the slug. */
  onSlug?(slug: string): void;
}

const SLUG_LENGTH = 48;

function slugFor(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.join('-').slice(0, SLUG_LENGTH);
}

/** The form fields `name` and `slug`. The slug follows the name until somebody types one. */
export function NameAndSlug({ example, suggested = '', slugHint, errors, onSlug }: NameAndSlugProps): ReactNode {
  const [name, setName] = useState(suggested);
  const [slug, setSlug] = useState<string>();
  return (
    <div className="grid grid-cols-2 items-start gap-3">
      <Field label="Name" error={errors.name}>
        <Input
          name="name"
          required
          placeholder={example}
          value={name}
          onChange={({ target }) => {
            setName(target.value);
            onSlug?.(slug ?? slugFor(target.value));
          }}
        />
      </Field>
      <Field label="Slug" hint={slugHint} error={errors.slug}>
        <Input
          name="slug"
          required
          className="font-mono text-xs"
          placeholder={slugFor(example)}
          value={slug ?? slugFor(name)}
          onChange={({ target }) => {
            setSlug(target.value);
            onSlug?.(target.value);
          }}
        />
      </Field>
    </div>
  );
}
