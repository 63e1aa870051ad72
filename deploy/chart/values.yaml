# `node` or `relay`.
role: node

image:
  # Where you pushed the image built from deploy/Dockerfile.
  repository: blindstrand
  # Empty: the chart's appVersion.
  tag: ""
  # Names of Secrets.
  pullSecrets: []

# Further settings as environment variables, such as BLINDSTRAND_NAME. They replace those that the chart derives.
env: {}
# A Secret of yours with more of them, such as BLINDSTRAND_RELAY_TOKEN. They too replace derived ones, and `env` wins over them.
envSecret: ""
# Further options for `serve` or `relay`.
args: []

# A relay has exactly one.
replicas: 1
autoscaling:
  # Scales a node by CPU use, from `replicas` up to `maxReplicas`.
  enabled: false
  maxReplicas: 4
# Replaces a node's pods one by one. Otherwise all stop before the first new one starts, because two releases must never
# share a database. Set it only for an upgrade that keeps the image.
rollingUpdate: false

# The heap is 65% of the memory limit. An upload of up to 4 GiB also passes through the pod's ephemeral storage, encrypted.
resources:
  requests: { cpu: "1", memory: 2Gi }
  limits: { memory: 2Gi }

keys:
  # A Secret of yours with `identity.pem` and `storage.key`. Empty: the chart makes RELEASE-keys, once.
  existingSecret: ""

# A Secret of yours with `cacerts`, a Java trust store, for partners and webhooks with a private authority. Empty: Java's own.
trustStoreSecret: ""

# Lets a rendering that cannot see the cluster, such as `helm template`, make new keys and a new password. Apply its output
# only once: a second rendering replaces the storage key, and the stored sequences are then lost.
renderNewSecrets: false

database:
  # Your own PostgreSQL, as jdbc:postgresql://HOST/DATABASE. Empty: the bundled one.
  url: ""
  username: blindstrand
  # A Secret of yours with `password`, which `url` needs. Empty: the chart makes RELEASE-db, once.
  existingSecret: ""
  bundled:
    image: postgres:18
    storage: 10Gi
    # Empty: the cluster's default.
    storageClass: ""
    resources:
      requests: { cpu: 100m, memory: 256Mi }
      limits: { memory: 1Gi }

ingress:
  # Empty: no Ingress.
  host: ""
  className: ""
  # A Secret with the host's certificate.
  tlsSecret: ""
  # Exposes only /peer/v1 of a node, and neither its page nor its API.
  peerOnly: false
  # The defaults keep WebSockets open and stream uploads under ingress-nginx. Add your controller's own.
  # Traefik has no such annotation: raise its entry point's transport.respondingTimeouts.readTimeout, or uploads end after 60 s.
  annotations:
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-body-size: "0"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    # An address may hold a record's name.
    nginx.ingress.kubernetes.io/enable-access-log: "false"

networkPolicy:
  enabled: true
  # Who may connect, as NetworkPolicy peers, such as the ingress controller's namespace. Empty: anyone.
  from: []
