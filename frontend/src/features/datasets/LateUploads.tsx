import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Link } from "react-router";
import { lateUploads } from "./uploads";

export function LateUploads() {
  const queryClient = useQueryClient();
  const { data: uploads = [] } = useQuery(lateUploads);
  return uploads.map(({ name, dataset, error }, index) => {
    const dismiss = () =>
      void queryClient.setQueryData(
        lateUploads.queryKey,
        uploads.filter((_, other) => other !== index),
      );
    return (
      <div key={index} className={`row apart ${error ? "problem" : "notices"}`}>
        {dataset ? (
          <p role="status">
            <Link to={`/datasets/${dataset.id}`} onClick={dismiss}>
              {name}
            </Link>{" "}
            is now in your library.
          </p>
        ) : (
          <p role="alert">
            “<bdi>{name}</bdi>” was not added. {error?.message}
          </p>
        )}
        <button className="button small" onClick={dismiss}>
          Dismiss
        </button>
      </div>
    );
  });
}
