//! A listener that serves the test server over https and wss, with a certificate authority of its own.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;

pub struct Tls {
    pub address: SocketAddr,
    /// The authority's certificate in PEM, which no system trusts.
    pub authority: String,
}

impl Tls {
    /// Decrypts each connection, and passes it on to the plain server at `plain`.
    pub(super) async fn before(plain: SocketAddr) -> Self {
        let (acceptor, authority) = certify();
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let handshake = acceptor.accept(client);
                tokio::spawn(async move {
                    copy_bidirectional(&mut handshake.await?, &mut TcpStream::connect(plain).await?).await
                });
            }
        });
        Self { address, authority }
    }
}

#[expect(deprecated, reason = "ring lacks post-quantum algorithms, but it is the provider that the bot uses")]
fn certify() -> (TlsAcceptor, String) {
    let mut school = CertificateParams::default();
    school.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    school.distinguished_name.push(DnType::CommonName, "A school's own authority");
    let authority = CertifiedIssuer::self_signed(school, KeyPair::generate().unwrap()).unwrap();

    let key = KeyPair::generate().unwrap();
    let server = CertificateParams::new([Ipv4Addr::LOCALHOST.to_string()]).unwrap();
    let chain = vec![server.signed_by(&key, &authority).unwrap().into()];
    let key = PrivateKeyDer::Pkcs8(key.serialize_der().into());
    let builder = ServerConfig::builder_with_provider(ring::default_provider().into());
    let config = builder
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(chain, key)
        .unwrap();
    (Arc::new(config).into(), authority.pem())
}
