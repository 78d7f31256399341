use std::net::TcpListener;

use tempfile::TempDir;

use crate::support::*;

#[test]
fn a_second_launch_points_at_the_running_server() {
    let server = Server::start();
    let second =
        serve_command(server.folder.path()).args(["--port", "0", "--no-open"]).output().unwrap();
    assert!(second.status.success());
    let expected = format!("Wuzi is already running at http://{}/", server.process.host);
    assert_eq!(String::from_utf8(second.stdout).unwrap().trim(), expected);
    assert_eq!(server.tab().state["can"]["place"], true);
}

#[test]
fn a_taken_port_falls_back_to_a_free_one() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, folder) = (taken.local_addr().unwrap(), TempDir::new().unwrap());
    let port = address.port().to_string();
    let process = Process::spawn(serve_command(folder.path()).args(["--port", &port, "--no-open"]));
    assert_ne!(process.host, address.to_string());
    assert!(std::net::TcpStream::connect(&process.host).is_ok());
}

#[test]
fn a_data_folder_that_is_a_file_is_named_in_the_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = serve_command(file.path()).args(["--port", "0", "--no-open"]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains(file.path().to_str().unwrap()));
}

/// Elsewhere the browser and the data folder are not chosen by the environment.
#[cfg(target_os = "linux")]
mod browser {
    use std::{fs, os::unix::fs::PermissionsExt, process::Command};

    use super::*;

    #[test]
    fn a_machine_with_no_browser_gets_the_address_and_a_server() {
        let mut server = Server::start();
        server.process.kill();
        let mut command = serve_command(server.folder.path());
        command.args(["--port", "0"]).env("PATH", server.folder.path()).env_remove("BROWSER");
        server.process = Process::spawn(&mut command);
        assert_eq!(server.get("/api/status")["searches"], 0);
    }

    #[test]
    fn plain_wuzi_opens_the_browser_on_the_server_of_the_usual_folder() {
        let home = TempDir::new().unwrap();
        let (browser, opened) = (home.path().join("browser"), home.path().join("browser.opened"));
        fs::write(&browser, "#!/bin/sh\necho \"$1\" > \"$0.opened\"\n").unwrap();
        fs::set_permissions(&browser, fs::Permissions::from_mode(0o755)).unwrap();
        let mut first = serve_command(&home.path().join("wuzi"));
        let running = Process::spawn(first.args(["--port", "0", "--no-open"]));

        let mut plain = Command::new(env!("CARGO_BIN_EXE_wuzi"));
        let _plain =
            Process::spawn(plain.env("XDG_DATA_HOME", home.path()).env("BROWSER", &browser));
        let url = format!("http://{}/\n", running.host);
        eventually("the browser opens", || {
            fs::read_to_string(&opened).is_ok_and(|text| text == url)
        });
    }
}
