# Two labs and a helper for guests, each with its own node, database and volumes. docs/operations.md shows how to run
# one of them alone.
#   docker compose up --detach --wait
#   docker compose exec lab-a blindstrand admin link
name: blindstrand

x-node: &node
  build:
    context: .
    dockerfile: deploy/Dockerfile
    args: [NODE_IMAGE, MAVEN_IMAGE, JAVA_IMAGE]
  restart: unless-stopped
  stop_grace_period: 30s
  mem_limit: 2g # The heap is 65% of it.
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-settings: &settings
  SPRING_DATASOURCE_USERNAME: blindstrand
  SPRING_CONFIG_IMPORT: configtree:/password/

x-database: &database
  image: ${POSTGRES_IMAGE:-postgres:18}
  restart: unless-stopped
  shm_size: 256m # Parallel queries over large tables can need more than the default 64 MB.
  environment:
    POSTGRES_USER: blindstrand
    POSTGRES_PASSWORD_FILE: /password/spring.datasource.password
  # The first start makes a password, in a volume that only this lab's two containers mount.
  entrypoint:
    - sh
    - -ec
    - |
      [ -s "$$POSTGRES_PASSWORD_FILE" ] || od -vAn -N32 -tx1 /dev/urandom | tr -d ' \n' >"$$POSTGRES_PASSWORD_FILE"
      exec docker-entrypoint.sh postgres
  healthcheck:
    # Over TCP, as the server that sets a new database up listens only on a socket.
    test: [CMD, pg_isready, --host=127.0.0.1, --username=blindstrand]
    interval: 3s
    start_period: 1m

services:
  lab-a:
    <<: *node
    environment:
      <<: *settings
      BLINDSTRAND_NAME: Lab A
      BLINDSTRAND_PUBLIC_URL: http://127.0.0.1:8080
      BLINDSTRAND_PEER_URL: http://lab-a:8080
      BLINDSTRAND_POLICY_HELPER_URL: http://127.0.0.1:8082
      SPRING_DATASOURCE_URL: jdbc:postgresql://lab-a-db/blindstrand
    ports: ["127.0.0.1:8080:8080"]
    networks: [default, lab-a]
    volumes: ["lab-a-keys:/data", "lab-a-password:/password:ro"]
    depends_on:
      lab-a-db: { condition: service_healthy }

  lab-a-db:
    <<: *database
    networks: [lab-a]
    volumes: ["lab-a-database:/var/lib/postgresql", "lab-a-password:/password"]

  lab-b:
    <<: *node
    environment:
      <<: *settings
      BLINDSTRAND_NAME: Lab B
      BLINDSTRAND_PUBLIC_URL: http://127.0.0.1:8081
      BLINDSTRAND_PEER_URL: http://lab-b:8080
      BLINDSTRAND_POLICY_HELPER_URL: http://127.0.0.1:8082
      BLINDSTRAND_POLICY_HELPS_GUESTS: "true" # So that two guests find two nodes.
      SPRING_DATASOURCE_URL: jdbc:postgresql://lab-b-db/blindstrand
    ports: ["127.0.0.1:8081:8080"]
    networks: [default, lab-b]
    volumes: ["lab-b-keys:/data", "lab-b-password:/password:ro"]
    depends_on:
      lab-b-db: { condition: service_healthy }

  lab-b-db:
    <<: *database
    networks: [lab-b]
    volumes: ["lab-b-database:/var/lib/postgresql", "lab-b-password:/password"]

  helper:
    <<: *node
    environment:
      <<: *settings
      BLINDSTRAND_NAME: Helper
      BLINDSTRAND_PUBLIC_URL: http://127.0.0.1:8082
      BLINDSTRAND_PEER_URL: http://helper:8080
      BLINDSTRAND_POLICY_HELPS_GUESTS: "true"
      SPRING_DATASOURCE_URL: jdbc:postgresql://helper-db/blindstrand
    ports: ["127.0.0.1:8082:8080"]
    networks: [default, helper]
    volumes: ["helper-keys:/data", "helper-password:/password:ro"]
    depends_on:
      helper-db: { condition: service_healthy }

  helper-db:
    <<: *database
    networks: [helper]
    volumes: ["helper-database:/var/lib/postgresql", "helper-password:/password"]

networks:
  lab-a: { internal: true }
  lab-b: { internal: true }
  helper: { internal: true }

volumes:
  lab-a-keys:
  lab-a-password:
  lab-a-database:
  lab-b-keys:
  lab-b-password:
  lab-b-database:
  helper-keys:
  helper-password:
  helper-database:
