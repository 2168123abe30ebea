command-track = Muuta laskuria, kuten Orgonea, Insanityä, kokemusta tai ammuksia
    .name = Laskuri. Uudesta nimestä tehdään laskuri, kun olet vahvistanut sen
    .by = Lisää näin paljon. Negatiivinen luku vähentää
    .to = Aseta arvoksi tämä
    .refill = Täytä laskuri. Insanity palaa nollaan
    .character = Kenen laskuri, jos ei aktiivisen hahmosi. Pelinjohtajarooli voi sanoa ryhmä
command-party = Näytä tämän kanavan hahmot haavoineen ja laskureineen
    .add = Lisää hahmo ryhmään. Pelinjohtajaroolille
    .drop = Poista hahmo ryhmästä. Pelinjohtajaroolille

party-title = Ryhmä
party-empty = Täällä ei ole vielä pelattu yhdelläkään hahmolla. Hahmo liittyy ryhmään, kun sen lomakkeelta heitetään.
counter-stopped = raja on { $bound }
insanity-unrecorded = Mitään ei kirjattu: Insanity-pisteet voi lisätä komennolla `/track`.
    .brief = ei kirjattu
stakes = Insanity-pisteitä epäonnistumisesta: { $points }
    .hidden = Insanity-pisteitä epäonnistumisesta: { $points }, kirjataan paljastettaessa
    .condition = Epäonnistumisesta saa tilan: { $name }
call-fear = Pyydä Fear-haaste: { $name }

refusal-one-change = Anna yksi valinnoista `by`, `to` ja `refill`, esimerkiksi `/track name:Orgone by:-2`.
refusal-unknown-counter = Laskuria ”{ $word }” ei ole. Nämä ovat: { $names }. Uuden saat antamalla sille arvon valinnalla `to`.
refusal-which-counter = Laskuria ”{ $word }” ei vielä ole. Mitä tarkoitit?
refusal-nothing-to-refill = Laskurilla { $name } ei ole ylärajaa, johon sen voisi täyttää. Aseta se valinnalla `to`.
refusal-points-need-insanity = `points` vaatii valinnan `skill:Insanity` ja vaikeusasteen.
refusal-no-fear-factor = Hahmolla { $name } ei ole Fear Factoria. Lisää se lomakkeelle, esimerkiksi `Fear 19`, tai anna `diff`.
refusal-heir-has-namesake = Jäsenellä { $heir } on jo hahmo nimeltä { $name }.
refusal-owns-nothing = Tuolla jäsenellä ei ole täällä hahmoja.
