import type { ReactNode } from 'react';

/** One titled part of the inspector. */
export function Part({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <section className="inspector-part" aria-label={title}>
      <h3 className="section-title">{title}</h3>
      {children}
    </section>
  );
}
