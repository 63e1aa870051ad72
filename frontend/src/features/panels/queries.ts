import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client";
import { useChange } from "@/api/useChange";
import { nameOfFile } from "@/lib/files";

const PANEL_LIST = ["panels"];

export const usePanels = () => useQuery({ queryKey: PANEL_LIST, queryFn: () => api.panels.listPanels() });

/** A panel's id is the hash of its content, so neither is read twice. */
export const usePanel = (panel: string) =>
  useQuery({
    queryKey: ["panel", panel],
    queryFn: async () => {
      const [about, content] = await Promise.all([
        api.panels.getPanel({ panel }),
        api.panels.getPanelContent({ panel }),
      ]);
      return {
        ...about,
        content: new Blob([content]),
        start: content.slice(0, 400),
        isLonger: content.length > 400,
      };
    },
    staleTime: Infinity,
  });

export const useUploadPanel = (kind: string) =>
  useChange(PANEL_LIST, (file: File) => api.panels.uploadPanel({ kind, name: nameOfFile(file), body: file }));
