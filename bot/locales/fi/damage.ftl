command-damage = Heitä vahinko ja haarniska
    .margin = Kuinka paljon hyökkäys ylitti puolustuksen
    .weapon = Aseen lisänopat
    .strength = Hyökkääjän Strength, vain taidoilla Fighting ja Armed Fighting
    .armor = Haarniskan arvo noppina. Jos puuttuu, kohteen oma
    .target = Hahmo, joka ottaa vahingon
    .kind = Mikä haarniska suojaa. Oletus on Trauma, mutta kiinteä amount ohittaa haarniskan
    .amount = Kiinteä määrä erotuksen sijaan
    .scale = Millä asteikolla vahinko on. Oletuksena kohteen oma
command-heal = Paranna hahmoa
    .amount = Paljonko vahinkoa paranee
    .target = Ketä parannetaan. Jos puuttuu, käytössä olevaa hahmoasi
    .form = Parannettava muoto, jos ei nykyinen

choice-kind =
    .trauma = Trauma
    .projectile = Projectile
    .direct = Ohittaa haarniskan

input-margin = Erotus
    .hint = Kuinka paljon hyökkäys voitti
input-weapon = Aseen lisänopat
    .hint = Esimerkiksi +1
input-strength = Strength
    .hint = Vain taidoilla Fighting ja Armed Fighting
input-armor = Kohteen haarniska noppina
    .hint = Esimerkiksi 1

damage-taken =
    { $taken ->
        [0] Ei vahinkoa
       *[other] { $taken } vahinkoa
    }
damage-source =
    .margin = erotuksesta { $margin }
    .weapon = aseesta
    .strength = Strengthistä { $strength }
    .hits = sarjasta
damage-dice =
    { $dice ->
        [one] 1 noppa: { $sources }
       *[other] { $dice } noppaa: { $sources }
    }
    .minimum = { $dice } noppa eli vähimmäismäärä: { $sources }
damage-dealt = Vahinko { $sum }
damage-stopped = Haarniska { $sum }
damage-through = { $dealt } − { $stopped }: läpi menee { $taken }
nobody-wounded = Kukaan ei haavoittunut: kohdetta ei nimetty
damage-not-recorded = Tätä ei ole merkitty lomakkeelle: käytä /damage ja valintoja target ja amount

wounds =
    .unhurt = Vahingoittumaton
    .flesh = Pintahaavoja
    .light = Lieviä haavoja
    .moderate = Kohtalaisia haavoja
    .serious = Vakavia haavoja
    .deaths_door = Kuoleman porteilla
    .dead = Kuollut
wound-news = { $name }: { $before } → **{ $after }**
    .same = { $name }: yhä { $after }

refusal-margin-or-amount = Anna joko `margin` (ja halutessasi `weapon` ja `strength`) tai kiinteä `amount`.
refusal-armor-ignored = Tämä vahinko ohittaa haarniskan, joten jätä `armor` pois.
