{{- if and (eq .Values.role "relay") (or (gt (int .Values.replicas) 1) .Values.autoscaling.enabled) }}
{{- fail "A relay pairs sockets in memory, so it takes one replica and no autoscaling." }}
{{- end }}
{{- if and .Values.database.url (not .Values.database.existingSecret) }}
{{- fail "database.url needs database.existingSecret, a Secret with the key `password`." }}
{{- end }}
{{- $makesKeys := and (eq .Values.role "node") (not .Values.keys.existingSecret) }}
{{- $makesPassword := and (include "blindstrand.bundlesDatabase" .) (not .Values.database.existingSecret) }}
{{- /* A cluster answers with a list, even an empty one. Helm itself lists these Secrets, so it has the right to. */}}
{{- if and (or $makesKeys $makesPassword) (not .Values.renderNewSecrets) (not (lookup "v1" "Secret" .Release.Namespace "")) }}
{{- fail "This rendering cannot see the cluster, so it would replace the node's keys and password at every sync, and stored sequences would be lost. Set keys.existingSecret and database.existingSecret. For output that is applied only once, set renderNewSecrets=true." }}
{{- end }}
{{- if and .Values.autoscaling.enabled (lt (int .Values.autoscaling.maxReplicas) (int .Values.replicas)) }}
{{- fail "autoscaling.maxReplicas must be at least replicas." }}
{{- end }}
