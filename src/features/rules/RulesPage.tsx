import { Link, useCanGoBack, useLocation, useNavigate, useRouter, useSearch } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import { Fragment, type ReactElement, useDeferredValue, useEffect, useMemo, useRef } from 'react';
import { Page, PageHead } from '~/components/page/Page';
import { searchWords } from '~/rules/common/data/search';
import { counted } from '~/rules/common/words';
import { Button, buttonClass } from '~/ui/Button';
import { classes } from '~/ui/classes';
import { type Option, SearchField, Select } from '~/ui/Field';
import { Overline } from '~/ui/Layout';
import { scrollSign } from '~/ui/scroll-sign';
import { useKeptState } from '~/ui/useKeptState';
import type { Part } from './markdown';
import { Highlighted, Prose, Sought, TopicLink } from './Prose';
import styles from './Rules.module.css';
import { REFERENCE } from './reference';
import { search } from './search';

function Contents({ parts }: { parts: Part[] }): ReactElement {
  return (
    <nav ref={scrollSign} className={styles.contents} aria-label="Contents">
      {parts.map((part) => (
        <Fragment key={part.id}>
          <Overline>{part.title}</Overline>
          {part.topics.map(({ id, title }) => (
            <TopicLink key={id} topic={id}>
              {title}
            </TopicLink>
          ))}
        </Fragment>
      ))}
    </nav>
  );
}

const JUMPS: Option<string>[] = [
  ['', 'Go to a rule'],
  ...REFERENCE.parts.flatMap((part) =>
    part.topics.map(({ id, title }): Option<string> => [id, `${part.title}: ${title}`]),
  ),
];

/** The contents, where there is no room for a column of them. */
function Jump(): ReactElement {
  const navigate = useNavigate();
  return (
    <div className={styles.jump}>
      <Select
        label="Go to a rule"
        hideLabel
        value=""
        options={JUMPS}
        onChange={(topic) => navigate({ to: '/rules', search: { topic }, resetScroll: false })}
      />
    </div>
  );
}

/** In the dock, where it stays in reach. An installed app has no Back of its own. */
function WayBack(): ReactElement {
  const { history } = useRouter();
  return (
    <>
      {useCanGoBack() && (
        <Button onClick={() => history.back()}>
          <ArrowLeft size={18} /> Back
        </Button>
      )}
      <Link to="/rules" activeOptions={{ exact: true }} className={classes(buttonClass(), styles.jump)}>
        All rules
      </Link>
    </>
  );
}

export function RulesPage(): ReactElement {
  const { topic } = useSearch({ from: '/shell/rules' });
  const visit = useLocation({ select: (location) => location.state.key });
  // A search lasts until a link is followed, so that the topic linked to is never filtered away.
  const [typed, setTyped] = useKeptState('rules search', { visit, query: '' }, 'evening');
  const query = typed.visit === visit ? typed.query : '';
  const deferred = useDeferredValue(query);
  const sought = query && deferred;
  const words = useMemo(() => searchWords(sought), [sought]);
  const parts = useMemo(() => search(REFERENCE.parts, words), [words]);
  const topics = parts.flatMap((part) => part.topics);
  const found = topics.length;
  const linked = words.length === 0 ? topics.find(({ id }) => id === topic) : undefined;

  // biome-ignore lint/correctness/useExhaustiveDependencies: following the same link again scrolls again.
  useEffect(() => {
    // A frame later, because the router scrolls each new page to its top.
    const frame = requestAnimationFrame(() => {
      const target = topic ? document.getElementById(topic) : null;
      target?.scrollIntoView();
      target?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [topic, visit]);

  const text = useRef<HTMLElement>(null);
  useEffect(() => scrollSign(text.current), []);
  useEffect(() => {
    if (words.length > 0) text.current?.scrollTo(0, 0);
  }, [words]);

  const field = (
    <div className={styles.search}>
      <SearchField label="Search the rules" value={query} onChange={(query) => setTyped({ visit, query })} />
    </div>
  );
  return (
    <Page
      fill
      dock={topic && <WayBack />}
      head={<PageHead title="Rules" subtitle="What Mindkeep does, and why" actions={field} />}
    >
      <Jump />
      <div className={styles.columns}>
        <Contents parts={parts} />
        <article
          ref={text}
          className={classes(styles.text, linked && styles.oneLinked, !topic && styles.fromTheTop)}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
          tabIndex={0}
          aria-label="Rules"
        >
          <Sought value={words}>
            <p aria-live="polite" className="muted">
              {words.length > 0 && (found ? counted(found, 'topic') : 'No rule has all of those words.')}
            </p>
            {words.length === 0 && <Prose blocks={REFERENCE.intro} />}
            {parts.map((part) => (
              <Fragment key={part.id}>
                <h2 id={part.id}>{part.title}</h2>
                <Prose blocks={part.blocks} />
                {part.topics.map(({ id, title, blocks }) => (
                  <section
                    key={id}
                    id={id}
                    tabIndex={-1}
                    className={classes(styles.topic, id === linked?.id && styles.linked)}
                  >
                    <h3>
                      <Highlighted text={title} />
                    </h3>
                    <Prose blocks={blocks} />
                  </section>
                ))}
              </Fragment>
            ))}
          </Sought>
        </article>
      </div>
    </Page>
  );
}
