import { lazy, type ReactNode, Suspense } from "react";
import { Share } from "../../base/ui/Share.js";
import type { CardProps } from "./CourseCard.js";

const CourseLinks = lazy(() => import("./CourseLinks.js"));

/** Share, for a hole or a round. */
export function ShareCourse(card: CardProps): ReactNode {
  return (
    <Share>
      <Suspense>
        <CourseLinks {...card} />
      </Suspense>
    </Share>
  );
}
