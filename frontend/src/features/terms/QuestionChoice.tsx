import { Choices } from "@/ui/Choices";
import type { Draft } from "./draft";
import { questionOf, questionsFor, withQuestion } from "./questions";
import "./editor.css";

export function QuestionChoice({ draft, onChange }: { draft: Draft; onChange: (draft: Draft) => void }) {
  return (
    <div className="questions">
      <Choices
        legend="Your question"
        choices={questionsFor(draft)}
        value={draft.question && questionOf(draft).value}
        onChange={(question) => onChange(withQuestion(draft, question))}
      />
    </div>
  );
}
