#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| wuzi_fuzz::check(
    b"\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF",
    data
));
