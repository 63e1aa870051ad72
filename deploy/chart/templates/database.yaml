{{- if include "blindstrand.bundlesDatabase" . }}
{{- $selector := include "blindstrand.selector" (list . "database") }}
{{- $bundled := .Values.database.bundled }}
apiVersion: v1
kind: Service
metadata:
  {{- include "blindstrand.metadata" (list . "-db") | nindent 2 }}
spec:
  selector:
    {{- $selector | nindent 4 }}
  ports:
    - { name: postgresql, port: 5432 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "blindstrand.metadata" (list . "-db") | nindent 2 }}
spec:
  serviceName: {{ .Release.Name }}-db
  selector:
    matchLabels:
      {{- $selector | nindent 6 }}
  template:
    metadata:
      labels:
        {{- $selector | nindent 8 }}
    spec:
      {{- include "blindstrand.pod" (list . 999) | nindent 6 }}
      containers:
        - name: postgresql
          image: {{ quote $bundled.image }}
          {{- include "blindstrand.confined" . | nindent 10 }}
          env:
            - { name: POSTGRES_DB, value: blindstrand }
            - { name: POSTGRES_USER, value: {{ quote .Values.database.username }} }
            - name: POSTGRES_PASSWORD
              {{- include "blindstrand.password" . | nindent 14 }}
          ports:
            - { name: postgresql, containerPort: 5432 }
          readinessProbe:
            exec:
              command: [pg_isready, --host=127.0.0.1, --username, {{ quote .Values.database.username }}]
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            {{- toYaml $bundled.resources | nindent 12 }}
          volumeMounts:
            - { name: data, mountPath: /var/lib/postgresql }
            - { name: socket, mountPath: /var/run/postgresql }
            - { name: tmp, mountPath: /tmp }
            - { name: shared-memory, mountPath: /dev/shm }
      volumes:
        - { name: socket, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
        {{- /* Parallel queries over large tables can need more than a container's 64 MB. */}}
        - { name: shared-memory, emptyDir: { medium: Memory, sizeLimit: 256Mi } }
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        {{- with $bundled.storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests: { storage: {{ $bundled.storage }} }
{{- end }}
