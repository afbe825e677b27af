// Not a stand-in but the real Dovecot, on loopback, with its mail in a folder of its own.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { connect } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "@/tests/support/installation";

const PROGRAM = process.env.DOVECOT_PATH ?? "/usr/sbin/dovecot";
const isRoot = userInfo().uid === 0;
/** Dovecot refuses to keep mail as root. */
const { uid, gid } = isRoot ? { uid: 65534, gid: 65534 } : userInfo();

const AS_ANYONE = `
default_internal_user = ${userInfo().username}
default_login_user = ${userInfo().username}
default_internal_group = ${gid}
`;

/** The paths of its two files. */
export interface Certificate {
  cert: string;
  key: string;
}

const configure = (folder: string, port: number, tls?: Certificate) => `
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = ${folder}/log
${isRoot ? "" : AS_ANYONE}
protocols = imap
listen = 127.0.0.1
${tls ? `ssl = yes\nssl_cert = <${tls.cert}\nssl_key = <${tls.key}` : "ssl = no"}
disable_plaintext_auth = no
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
first_valid_uid = 1
mail_location = maildir:~/
mail_fsync = never
passdb {
  driver = passwd-file
  mechanisms = plain
  args = ${folder}/plain/%u
}
passdb {
  driver = passwd-file
  mechanisms = xoauth2
  args = ${folder}/xoauth2/%u
}
userdb {
  driver = static
  args = uid=${uid} gid=${gid} home=${folder}/mail/%u allow_all_users=yes
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
  inet_listener imaps {
    port = 0
  }
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
`;

const isListening = (port: number) =>
  new Promise<boolean>((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(!!socket.destroy()));
    socket.on("error", () => resolve(false));
  });

const listFiles = (folder: string) =>
  ["new", "cur"].flatMap((part) =>
    fs.existsSync(join(folder, part))
      ? fs.readdirSync(join(folder, part)).map((name) => join(folder, part, name))
      : [],
  );

export async function startDovecot(tls?: Certificate) {
  if (!fs.existsSync(PROGRAM))
    throw new Error("These tests need Dovecot 2.3. Install dovecot-imapd, or set DOVECOT_PATH.");
  const folder = fs.mkdtempSync(join(tmpdir(), "dovecot-"));
  fs.chmodSync(folder, 0o755);
  for (const part of ["plain", "xoauth2", "mail"]) fs.mkdirSync(join(folder, part));
  const port = await freePort();
  fs.writeFileSync(join(folder, "conf"), configure(folder, port, tls));

  async function launch() {
    const child = spawn(PROGRAM, ["-F", "-c", join(folder, "conf")], {
      stdio: ["ignore", "ignore", "inherit"],
      detached: true,
    });
    const exited = once(child, "exit");
    const kill = () => process.kill(-Number(child.pid), "SIGKILL");
    process.once("exit", kill);
    while (!(await isListening(port))) {
      if (child.exitCode !== null) throw new Error(`Dovecot did not start. See ${folder}/log.`);
      await sleep(30);
    }
    // With its sessions, which would otherwise outlive it.
    return async () => {
      process.off("exit", kill);
      kill();
      await exited;
      fs.rmSync(join(folder, "run"), { recursive: true, force: true });
    };
  }
  let halt = await launch();

  return {
    host: `127.0.0.1:${port}`,

    newMailbox(address: string) {
      const home = join(folder, "mail", address);
      for (const part of ["", "tmp", "new", "cur"]) {
        fs.mkdirSync(join(home, part));
        fs.chownSync(join(home, part), uid, gid);
      }
      return {
        /** Dovecot looks for a changed one once a second. */
        accept: (mechanism: "plain" | "xoauth2", secret: string) =>
          fs.writeFileSync(join(folder, mechanism, address), `${address}:{PLAIN}${secret}\n`),

        deliver(raw: string | Buffer, arrivedAt = new Date()) {
          const name = `${Math.floor(Date.now() / 1000)}.M${process.hrtime.bigint()}.${randomUUID()}`;
          const path = join(home, "tmp", name);
          fs.writeFileSync(path, raw);
          fs.chownSync(path, uid, gid);
          fs.utimesSync(path, arrivedAt, arrivedAt);
          fs.renameSync(path, join(home, "new", name));
        },

        /** Each mail's flags, as Maildir spells them. */
        flags: () => listFiles(home).map((path) => path.split(":2,")[1] ?? ""),
        sent: () => listFiles(join(home, ".Sent")).map((path) => fs.readFileSync(path)),

        /** As a restore does, which changes UIDVALIDITY. Call it while Dovecot is down. */
        forgetUids() {
          for (const name of fs.readdirSync(home))
            if (/^dovecot(?:-uidlist|.*\.index)/.test(name)) fs.rmSync(join(home, name));
        },
      };
    },

    async restart(meanwhile?: () => unknown) {
      await halt();
      try {
        await meanwhile?.();
      } finally {
        halt = await launch();
      }
    },

    async stop() {
      await halt();
      fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
