import { ArrowDown } from "lucide-react";
import {
  Component,
  type ReactNode,
  type RefObject,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { Button } from "@/components/ui/button";
import { t } from "@/shared/labels/labels";

const NEAR_END_PX = 48;

interface Props {
  /** Changing it jumps to the end, as the reader's own message should. */
  jumpKey?: string;
  /** Changing it says that something was added above, which must not move the reader. */
  topKey?: number;
  children: ReactNode;
}

/** Follows a growing thread while the reader is at its end, and never moves one who has scrolled up. */
export function Scroller({ jumpKey, topKey, children }: Props) {
  const viewport = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const lastTop = useRef(0);
  const [isAway, setIsAway] = useState(false);

  useEffect(() => {
    const element = viewport.current;
    if (!element?.firstElementChild) return undefined;
    const observer = new ResizeObserver(() => isFollowing.current && scrollToEnd(element));
    observer.observe(element);
    observer.observe(element.firstElementChild);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (jumpKey) scrollToEnd(viewport.current);
  }, [jumpKey]);

  function onScroll({ scrollHeight, scrollTop, clientHeight }: HTMLElement) {
    // Only moving up stops the following: growth alone can put the end out of reach for a frame.
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) isFollowing.current = true;
    else if (scrollTop < lastTop.current) isFollowing.current = false;
    lastTop.current = scrollTop;
    setIsAway(!isFollowing.current);
  }

  return (
    <div className="relative min-h-0 grow">
      <div
        ref={viewport}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={(event) => onScroll(event.currentTarget)}
        className="absolute inset-0 overflow-y-auto overscroll-contain -outline-offset-2"
      >
        <div className="flex flex-col gap-1 p-4">{children}</div>
      </div>
      <KeepPlace viewport={viewport} topKey={topKey} />
      {isAway && (
        <Button
          size="small"
          icon={ArrowDown}
          className="absolute bottom-3 left-1/2 -translate-x-1/2 shadow-float"
          onClick={() => scrollToEnd(viewport.current)}
        >
          {t("Latest")}
        </Button>
      )}
    </div>
  );
}

const scrollToEnd = (element: HTMLElement | null) =>
  element?.scrollTo({ top: element.scrollHeight });

type PlaceProps = Pick<Props, "topKey"> & { viewport: RefObject<HTMLElement | null> };

/**
 * Browsers do this by themselves only when not at the very top, and Safari never.
 * It is a class because no hook can measure the page just before it changes.
 */
class KeepPlace extends Component<PlaceProps> {
  override getSnapshotBeforeUpdate({ topKey }: PlaceProps) {
    const element = this.props.viewport.current;
    return element && topKey !== this.props.topKey
      ? element.scrollHeight - element.scrollTop
      : null;
  }

  override componentDidUpdate(_props: PlaceProps, _state: unknown, heightBelow: number | null) {
    const element = this.props.viewport.current;
    if (heightBelow !== null) element?.scrollTo({ top: element.scrollHeight - heightBelow });
  }

  override render() {
    return null;
  }
}
