import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client";

export const POLICY = ["policy"];

export const usePolicy = () => useQuery({ queryKey: POLICY, queryFn: () => api.policy.getPolicy() });
