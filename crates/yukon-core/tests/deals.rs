use yukon_core::{Deal, DealRange, Fault, Record};

fn check_layouts(data: &str, prefix: &str) -> usize {
    let games: Vec<_> = data.split("\n# ").skip(1).collect();
    for game in &games {
        let (number, board) = game.split_once('\n').unwrap();
        let deal: Deal = format!("{prefix}{number}").parse().unwrap();
        assert_eq!(deal.layout().to_string().trim(), board.trim(), "{deal}");
    }
    games.len()
}

#[test]
fn deals_match_kpat_card_for_card() {
    assert_eq!(check_layouts(include_str!("data/kpat-deals.txt"), ""), 15);
}

#[test]
fn deals_match_pysolfc_card_for_card() {
    assert_eq!(check_layouts(include_str!("data/pysol-deals.txt"), "pysol:"), 92);
}

#[test]
fn deals_are_read_in_every_spelling() {
    for (typed, written) in [
        ("kpat:172", "172"),
        ("#172", "172"),
        (" KPAT:0172 ", "172"),
        ("pysol:#1,000", "pysol:1000"),
        ("PySol:MS5", "pysol:ms5"),
        ("pysol:00000000000000032000", "pysol:32000"),
        ("pysol:1000000000000000000000000000000", "pysol:1000000000000000000000000000000"),
    ] {
        assert_eq!(typed.parse::<Deal>().unwrap().to_string(), written);
    }
}

#[test]
fn a_number_as_pysolfc_shows_it_is_pysolfcs() {
    for (shown, written) in [
        ("#00000000000000032001", "pysol:32001"),
        ("00000000000000032001", "pysol:32001"),
        ("99999999999999999999", "pysol:99999999999999999999"),
        ("ms40000", "pysol:ms40000"),
        ("#ms5", "pysol:ms5"),
        ("MS5", "pysol:ms5"),
        ("kpat:00000000000000032001", "32001"),
        ("0000032001", "32001"),
    ] {
        let deal: Deal = shown.parse().unwrap();
        assert_eq!(deal.to_string(), written);
        assert_eq!(format!("Deal: {shown}").parse(), Ok(Record::new(deal)), "{shown}");
    }
    for (shown, written) in [
        ("ms1..ms4", "pysol:ms1..4"),
        ("00000000000000032001..32003", "pysol:32001..32003"),
        ("00000000000000032001..00000000000000032003", "pysol:32001..32003"),
    ] {
        assert_eq!(shown.parse::<DealRange>().unwrap().to_string(), written);
    }
}

#[test]
fn numbers_out_of_range_are_refused() {
    for text in
        ["0", "2147483648", "pysol:0", "pysol:ms0", "ms0", "pysol:ms8589934592", &"9".repeat(50)]
    {
        assert!(matches!(text.parse::<Deal>(), Err(Fault::NoSuchDeal { .. })), "{text}");
    }
    for text in ["", "-5", "1.5", "pysol:", "pysol:1..5", "pysol:32000-41999", "ms", "ms5x", "é"] {
        assert!(matches!(text.parse::<Deal>(), Err(Fault::NotADeal(_))), "{text}");
    }
}

#[test]
fn a_range_includes_both_ends_and_runs_upward() {
    let range: DealRange = "pysol:31999..32001".parse().unwrap();
    let deals: Vec<_> = range.iter().map(|deal| deal.to_string()).collect();
    assert_eq!(deals, ["pysol:31999", "pysol:32000", "pysol:32001"]);
    assert_eq!("pysol:ms1..ms4".parse::<DealRange>().unwrap().count(), 4);
    for text in ["5..4", "1..", "..3", "1..pysol:5", "1..ms5", "0..3", "pysol:1...3"] {
        assert!(text.parse::<DealRange>().is_err(), "{text}");
    }
}
