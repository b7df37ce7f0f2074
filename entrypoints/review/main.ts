import { mountReview } from "../../src/review/review.tsx";

void mountReview(document.body);
