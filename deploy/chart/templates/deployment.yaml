{{- $node := eq .Values.role "node" }}
{{- $selector := include "blindstrand.selector" (list . .Values.role) }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "blindstrand.metadata" (list . "") | nindent 2 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicas }}
  {{- end }}
  strategy:
    {{- if and $node .Values.rollingUpdate }}
    type: RollingUpdate
    {{- /* Named, so that Helm removes it again. The server's own default would stay, and forbid the other type. */}}
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
    {{- else }}
    type: Recreate
    {{- end }}
  selector:
    matchLabels:
      {{- $selector | nindent 6 }}
  template:
    metadata:
      labels:
        {{- $selector | nindent 8 }}
      {{- if $node }}
      annotations:
        {{- /* A change in the ConfigMap alone would restart no pod. */}}
        checksum/settings: {{ include "blindstrand.nodeSettings" . | sha256sum | quote }}
      {{- end }}
    spec:
      {{- include "blindstrand.pod" (list . 10001) | nindent 6 }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- $selector | nindent 14 }}
      containers:
        - name: {{ .Values.role }}
          image: {{ include "blindstrand.image" . }}
          {{- include "blindstrand.confined" . | nindent 10 }}
          args:
            {{- if $node }}
            - serve
            - --no-link
            {{- else }}
            - relay
            {{- if and .Values.ingress.host (not (has "--behind-proxy" .Values.args)) }}
            - --behind-proxy
            {{- end }}
            {{- end }}
            {{- range .Values.args }}
            - {{ quote . }}
            {{- end }}
          env:
            {{- range $name, $value := .Values.env }}
            - name: {{ quote $name }}
              {{- /* A large number would otherwise be printed with an exponent. */}}
              value: {{ kindIs "string" $value | ternary $value (toJson $value) | quote }}
            {{- end }}
            {{- if $node }}
            - name: DATABASE_PASSWORD
              {{- include "blindstrand.password" . | nindent 14 }}
            {{- end }}
          {{- if or $node .Values.envSecret }}
          envFrom:
            {{- if $node }}
            - configMapRef: { name: {{ print .Release.Name "-settings" | quote }} }
            {{- end }}
            {{- with .Values.envSecret }}
            - secretRef: { name: {{ quote . }} }
            {{- end }}
          {{- end }}
          ports:
            - { name: http, containerPort: 8080 }
          startupProbe:
            httpGet: { path: /actuator/health/liveness, port: http }
            periodSeconds: 3
            {{- /* An hour, since a node listens only once it has migrated its database. */}}
            failureThreshold: 1200
          livenessProbe:
            httpGet: { path: /actuator/health/liveness, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /actuator/health/readiness, port: http }
            timeoutSeconds: 8
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            - { name: data, mountPath: /data }
            {{- if $node }}
            - { name: keys, mountPath: /keys, readOnly: true }
            {{- if .Values.trustStoreSecret }}
            - { name: trust, mountPath: /trust, readOnly: true }
            {{- end }}
            {{- end }}
      volumes:
        - { name: tmp, emptyDir: {} }
        - { name: data, emptyDir: {} }
        {{- if $node }}
        - name: keys
          secret:
            secretName: {{ .Values.keys.existingSecret | default (print .Release.Name "-keys") | quote }}
            defaultMode: 0440
        {{- with .Values.trustStoreSecret }}
        - { name: trust, secret: { secretName: {{ quote . }} } }
        {{- end }}
        {{- end }}
