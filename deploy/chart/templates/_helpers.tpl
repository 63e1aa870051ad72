{{/* The labels that select one component's pods. Takes the root and the component's name. */}}
{{- define "blindstrand.selector" -}}
app.kubernetes.io/name: blindstrand
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{/* Takes the root and what follows the release's name in the object's. */}}
{{- define "blindstrand.metadata" -}}
{{- $release := (first .).Release -}}
name: {{ print $release.Name (last .) | quote }}
namespace: {{ $release.Namespace | quote }}
labels:
  app.kubernetes.io/name: blindstrand
  app.kubernetes.io/instance: {{ $release.Name | quote }}
  app.kubernetes.io/managed-by: {{ $release.Service }}
{{- end }}

{{- define "blindstrand.image" -}}
{{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
{{- end }}

{{- define "blindstrand.bundlesDatabase" -}}
{{ if and (eq .Values.role "node") (not .Values.database.url) }}true{{ end }}
{{- end }}

{{- define "blindstrand.password" -}}
valueFrom:
  secretKeyRef:
    name: {{ .Values.database.existingSecret | default (print .Release.Name "-db") | quote }}
    key: password
{{- end }}

{{/* What every pod shares, the restricted profile included. Takes the root and the user's number. */}}
{{- define "blindstrand.pod" -}}
automountServiceAccountToken: false
{{- /* Spring would read a Service's variables, such as SERVER_PORT, as settings. */}}
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: {{ last . }}
  runAsGroup: {{ last . }}
  fsGroup: {{ last . }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: { type: RuntimeDefault }
{{- with (first .).Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- end }}

{{- define "blindstrand.confined" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end }}

{{/* A node's settings, as far as they follow from the other values. */}}
{{- define "blindstrand.nodeSettings" -}}
{{- $host := .Values.ingress.host -}}
BLINDSTRAND_IDENTITY_FILE: /keys/identity.pem
BLINDSTRAND_STORAGE_KEY_FILE: /keys/storage.key
{{- if and $host (not .Values.ingress.peerOnly) }}
BLINDSTRAND_PUBLIC_URL: https://{{ $host }}
{{- else }}
{{- /* Where `kubectl port-forward` leads. */}}
BLINDSTRAND_PUBLIC_URL: http://127.0.0.1:8080
{{- end }}
{{- if $host }}
BLINDSTRAND_PEER_URL: https://{{ $host }}
{{- else }}
BLINDSTRAND_PEER_URL: http://{{ .Release.Name }}.{{ .Release.Namespace }}.svc:8080
{{- end }}
SERVER_FORWARD_HEADERS_STRATEGY: {{ if $host }}native{{ else }}none{{ end }}
SPRING_DATASOURCE_URL: {{ .Values.database.url | default (printf "jdbc:postgresql://%s-db/blindstrand" .Release.Name) | quote }}
SPRING_DATASOURCE_USERNAME: {{ quote .Values.database.username }}
SPRING_DATASOURCE_PASSWORD: ${DATABASE_PASSWORD}
{{- /* The database may start later than the node. */}}
SPRING_FLYWAY_CONNECT_RETRIES: "20"
SPRING_FLYWAY_CONNECT_RETRIES_INTERVAL: 5s
{{- /* The other replicas wait for the one that migrates. */}}
SPRING_FLYWAY_LOCK_RETRY_COUNT: "-1"
{{- if .Values.trustStoreSecret }}
JAVA_TOOL_OPTIONS: -Djavax.net.ssl.trustStore=/trust/cacerts
{{- end }}
{{- end }}
