export const hosting = {
  title: "Guests",
  open: "Open",
  closed: "Closed",
  question: "Let friends on your network reach Wuzi?",
  consequence:
    "Anyone on the network can then play here as a guest, but cannot see your games or settings. It stays open until you close it in Settings.",
  letIn: "Let guests in",
  changeAddress: "Address…",
  closing: "Switching this off disconnects every guest.",
  address: "Listen at",
  addressNote:
    "0.0.0.0 is every network of this computer. Links that you have sent depend on this address.",
  publicUrl: "Public address (optional)",
  publicUrlNote: "For a reverse proxy, as in https://wuzi.example.org.",
  link: "Link",
  qrCode: "The link as a QR code",
  copy: "Copy",
  copied: "Copied",
  whichAddress: "If the link does not open, try another address",
  sameNetwork: "It works on the same Wi-Fi or network, if this computer's firewall allows it.",
  localOnly:
    "This link works only on this computer. Check the network, and the address in the settings for guests.",
};
