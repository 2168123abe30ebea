command-damage = Heitä vahinko ja haarniska
    .margin = Kuinka paljon hyökkäys ylitti puolustuksen
    .weapon = Aseen lisänopat
    .strength = Hyökkääjän Strength, vain taidoilla Fighting ja Armed Fighting
    .armor = Haarniskan arvo noppina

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
damage-dice =
    { $dice ->
        [one] 1 noppa: { $sources }
       *[other] { $dice } noppaa: { $sources }
    }
    .minimum = { $dice } noppa eli vähimmäismäärä: { $sources }
damage-dealt = Vahinko { $sum }
damage-stopped = Haarniska { $sum }
damage-through = { $dealt } − { $stopped }: läpi menee { $taken }
