# A2809's tables, cell by cell. The manure is treated, so the verdict holds whatever the allowance is,
# and each case checks the figure in the working: "(need lb/ac / available lb/1000 gal)".
base:
  depth_to_bedrock: 4 ft
  soil_texture: silt loam
  slope: 2%
  depth_to_water_table: 10 ft
  keeps_setbacks: yes
  distance_to_closed_depression: none
  long_term_no_till: yes
  established_crop: no
  crop: corn
  previous_crop: corn
  organic_matter: 3%
  manure_type: dairy slurry
  manure: liquid
  method: injected
  incorporation_depth: 4 in
  days_to_planting: none
  treated: yes
  fecal_coliform: 1,000
  rate: 1,000 gal/ac

cases:
  - name: Corn after corn on high-yield loam needs $need lb (ratio $ratio, $choice)
    provision: A2809 Table 6.1
    facts: {yield_potential: high, price_ratio: $ratio, nitrogen_choice: $choice}
    verdict: compliant
    says: ["($need lb/ac /"]
    table:
      - [ratio, choice, need]
      - [0.05, mrtn, 190]
      - [0.05, low, 170]
      - [0.05, high, 210]
      - [0.10, mrtn, 165]
      - [0.10, low, 155]
      - [0.10, high, 180]
      - [0.15, mrtn, 150]
      - [0.15, low, 140]
      - [0.15, high, 160]
      - [0.20, mrtn, 135]
      - [0.20, low, 125]
      - [0.20, high, 150]
  - name: Corn after soybean on high-yield loam needs $need lb (ratio $ratio, $choice)
    provision: A2809 Table 6.1
    facts: {yield_potential: high, previous_crop: soybean, price_ratio: $ratio, nitrogen_choice: $choice}
    verdict: compliant
    says: ["($need lb/ac /"]
    table:
      - [ratio, choice, need]
      - [0.05, mrtn, 140]
      - [0.05, low, 125]
      - [0.05, high, 160]
      - [0.10, mrtn, 120]
      - [0.10, low, 105]
      - [0.10, high, 130]
      - [0.15, mrtn, 105]
      - [0.15, low, 95]
      - [0.15, high, 115]
      - [0.20, mrtn, 90]
      - [0.20, low, 80]
      - [0.20, high, 105]
  - name: Corn after corn on medium-yield loam needs $need lb (ratio $ratio, $choice)
    provision: A2809 Table 6.1
    facts: {yield_potential: medium, price_ratio: $ratio, nitrogen_choice: $choice}
    verdict: compliant
    says: ["($need lb/ac /"]
    table:
      - [ratio, choice, need]
      - [0.05, mrtn, 145]
      - [0.05, low, 130]
      - [0.05, high, 160]
      - [0.10, mrtn, 125]
      - [0.10, low, 115]
      - [0.10, high, 140]
      - [0.15, mrtn, 115]
      - [0.15, low, 105]
      - [0.15, high, 125]
      - [0.20, mrtn, 105]
      - [0.20, low, 95]
      - [0.20, high, 110]
  - name: Corn after soybean on medium-yield loam needs $need lb (ratio $ratio, $choice)
    provision: A2809 Table 6.1
    facts: {yield_potential: medium, previous_crop: soybean, price_ratio: $ratio, nitrogen_choice: $choice}
    verdict: compliant
    says: ["($need lb/ac /"]
    table:
      - [ratio, choice, need]
      - [0.05, mrtn, 130]
      - [0.05, low, 110]
      - [0.05, high, 150]
      - [0.10, mrtn, 100]
      - [0.10, low, 85]
      - [0.10, high, 120]
      - [0.15, mrtn, 85]
      - [0.15, low, 70]
      - [0.15, high, 95]
      - [0.20, mrtn, 70]
      - [0.20, low, 60]
      - [0.20, high, 80]
  - name: Corn after corn on irrigated sand needs $need lb (ratio $ratio, $choice)
    provision: A2809 Table 6.1
    facts: {soil_texture: sand, irrigated: yes, price_ratio: $ratio, nitrogen_choice: $choice}
    verdict: compliant
    says: ["($need lb/ac /"]
    table:
      - [ratio, choice, need]
      - [0.05, mrtn, 215]
      - [0.05, low, 200]
      - [0.05, high, 230]
      - [0.10, mrtn, 200]
      - [0.10, low, 185]
      - [0.10, high, 210]
      - [0.15, mrtn, 185]
      - [0.15, low, 175]
      - [0.15, high, 195]
      - [0.20, mrtn, 175]
      - [0.20, low, 165]
      - [0.20, high, 185]
  - name: Corn after corn on dry sand needs $need lb (ratio $ratio, $choice)
    provision: A2809 Table 6.1
    facts: {soil_texture: sand, irrigated: no, price_ratio: $ratio, nitrogen_choice: $choice}
    verdict: compliant
    says: ["($need lb/ac /"]
    table:
      - [ratio, choice, need]
      - [0.05, mrtn, 140]
      - [0.05, low, 130]
      - [0.05, high, 150]
      - [0.10, mrtn, 130]
      - [0.10, low, 120]
      - [0.10, high, 140]
      - [0.15, mrtn, 120]
      - [0.15, low, 110]
      - [0.15, high, 130]
      - [0.20, mrtn, 110]
      - [0.20, low, 100]
      - [0.20, high, 120]
  - name: Corn after soybean on irrigated sand needs $need lb (ratio $ratio, $choice)
    provision: A2809 Table 6.1
    facts: {soil_texture: sand, irrigated: yes, previous_crop: soybean, price_ratio: $ratio, nitrogen_choice: $choice}
    verdict: compliant
    says: ["($need lb/ac /"]
    table:
      - [ratio, choice, need]
      - [0.05, mrtn, 215]
      - [0.05, low, 200]
      - [0.05, high, 230]
      - [0.10, mrtn, 200]
      - [0.10, low, 185]
      - [0.10, high, 210]
      - [0.15, mrtn, 185]
      - [0.15, low, 175]
      - [0.15, high, 195]
      - [0.20, mrtn, 175]
      - [0.20, low, 165]
      - [0.20, high, 185]
  - name: Corn after soybean on dry sand needs $need lb (ratio $ratio, $choice)
    provision: A2809 Table 6.1
    facts: {soil_texture: sand, irrigated: no, previous_crop: soybean, price_ratio: $ratio, nitrogen_choice: $choice}
    verdict: compliant
    says: ["($need lb/ac /"]
    table:
      - [ratio, choice, need]
      - [0.05, mrtn, 140]
      - [0.05, low, 130]
      - [0.05, high, 150]
      - [0.10, mrtn, 130]
      - [0.10, low, 120]
      - [0.10, high, 140]
      - [0.15, mrtn, 120]
      - [0.15, low, 110]
      - [0.15, high, 130]
      - [0.20, mrtn, 110]
      - [0.20, low, 100]
      - [0.20, high, 120]
  - name: Wheat after corn with no nitrate test needs $need lb (ratio $ratio, $choice)
    provision: A2809 Table 6.2
    facts: {crop: wheat, price_ratio: $ratio, nitrogen_choice: $choice}
    verdict: compliant
    says: ["($need lb/ac /"]
    table:
      - [ratio, choice, need]
      - [0.05, mrtn, 75]
      - [0.05, low, 65]
      - [0.05, high, 85]
      - [0.075, mrtn, 70]
      - [0.075, low, 55]
      - [0.075, high, 80]
      - [0.10, mrtn, 60]
      - [0.10, low, 50]
      - [0.10, high, 70]
      - [0.125, mrtn, 55]
      - [0.125, low, 40]
      - [0.125, high, 65]
  - name: Wheat after corn with 75 lb of nitrate needs $need lb (ratio $ratio, $choice)
    provision: A2809 Table 6.2
    facts: {crop: wheat, preplant_nitrate: 75, price_ratio: $ratio, nitrogen_choice: $choice}
    verdict: compliant
    says: ["($need lb/ac /"]
    table:
      - [ratio, choice, need]
      - [0.05, mrtn, 45]
      - [0.05, low, 35]
      - [0.05, high, 55]
      - [0.075, mrtn, 40]
      - [0.075, low, 30]
      - [0.075, high, 50]
      - [0.10, mrtn, 35]
      - [0.10, low, 25]
      - [0.10, high, 40]
      - [0.125, mrtn, 30]
      - [0.125, low, 20]
      - [0.125, high, 35]
  - name: Wheat after corn with 120 lb of nitrate needs $need lb (ratio $ratio, $choice)
    provision: A2809 Table 6.2
    facts: {crop: wheat, preplant_nitrate: 120, price_ratio: $ratio, nitrogen_choice: $choice}
    verdict: compliant
    says: ["($need lb/ac /"]
    table:
      - [ratio, choice, need]
      - [0.05, mrtn, 0]
      - [0.05, low, 0]
      - [0.05, high, 0]
      - [0.075, mrtn, 0]
      - [0.075, low, 0]
      - [0.075, high, 0]
      - [0.10, mrtn, 0]
      - [0.10, low, 0]
      - [0.10, high, 0]
      - [0.125, mrtn, 0]
      - [0.125, low, 0]
      - [0.125, high, 0]
  - name: Wheat after soybean needs $need lb (ratio $ratio, $choice)
    provision: A2809 Table 6.2
    facts: {crop: wheat, previous_crop: soybean, price_ratio: $ratio, nitrogen_choice: $choice}
    verdict: compliant
    says: ["($need lb/ac /"]
    table:
      - [ratio, choice, need]
      - [0.05, mrtn, 55]
      - [0.05, low, 45]
      - [0.05, high, 65]
      - [0.075, mrtn, 50]
      - [0.075, low, 40]
      - [0.075, high, 60]
      - [0.10, mrtn, 45]
      - [0.10, low, 35]
      - [0.10, high, 50]
      - [0.125, mrtn, 40]
      - [0.125, low, 35]
      - [0.125, high, 45]
  - name: Wheat on sand needs $need lb (ratio $ratio, $choice)
    provision: A2809 Table 6.2
    facts: {crop: wheat, soil_texture: sand, price_ratio: $ratio, nitrogen_choice: $choice}
    verdict: compliant
    says: ["($need lb/ac /"]
    table:
      - [ratio, choice, need]
      - [0.05, mrtn, 105]
      - [0.05, low, 95]
      - [0.05, high, 115]
      - [0.075, mrtn, 100]
      - [0.075, low, 95]
      - [0.075, high, 110]
      - [0.10, mrtn, 90]
      - [0.10, low, 80]
      - [0.10, high, 100]
      - [0.125, mrtn, 85]
      - [0.125, low, 70]
      - [0.125, high, 95]
  - name: At $matter organic matter, $crop needs $need lb
    provision: A2809 Table 6.3
    facts: {crop: $crop, organic_matter: $matter}
    verdict: compliant
    says: ["($need lb/ac /"]
    table:
      - [crop, matter, need]
      - [alfalfa seeding, 1.9%, 30]
      - [alfalfa seeding, 2%, 0]
      - [alfalfa seeding, 20%, 0]
      - [alfalfa seeding, 20.1%, 0]
      - [red clover seeding, 1.9%, 30]
      - [red clover seeding, 2%, 0]
      - [red clover seeding, 20%, 0]
      - [red clover seeding, 20.1%, 0]
      - [established alfalfa, 1.9%, 0]
      - [established alfalfa, 2%, 0]
      - [established alfalfa, 20%, 0]
      - [established alfalfa, 20.1%, 0]
      - [established red clover, 1.9%, 0]
      - [established red clover, 2%, 0]
      - [established red clover, 20%, 0]
      - [established red clover, 20.1%, 0]
      - [soybean, 1.9%, 0]
      - [soybean, 2%, 0]
      - [soybean, 20%, 0]
      - [soybean, 20.1%, 0]
      - [barley, 1.9%, 70]
      - [barley, 2%, 50]
      - [barley, 20%, 30]
      - [barley, 20.1%, 15]
      - [oat, 1.9%, 60]
      - [oat, 2%, 40]
      - [oat, 20%, 20]
      - [oat, 20.1%, 0]
      - [rye, 1.9%, 60]
      - [rye, 2%, 40]
      - [rye, 20%, 20]
      - [rye, 20.1%, 0]
      - [triticale, 1.9%, 60]
      - [triticale, 2%, 40]
      - [triticale, 20%, 20]
      - [triticale, 20.1%, 0]
      - [small grain silage, 1.9%, 60]
      - [small grain silage, 2%, 40]
      - [small grain silage, 20%, 20]
      - [small grain silage, 20.1%, 0]
      - [winter rye silage, 1.9%, 80]
      - [winter rye silage, 2%, 60]
      - [winter rye silage, 20%, 40]
      - [winter rye silage, 20.1%, 0]
      - [small grain silage with alfalfa, 1.9%, 30]
      - [small grain silage with alfalfa, 2%, 20]
      - [small grain silage with alfalfa, 20%, 10]
      - [small grain silage with alfalfa, 20.1%, 0]
      - [grass hay, 1.9%, 160]
      - [grass hay, 2%, 130]
      - [grass hay, 20%, 100]
      - [grass hay, 20.1%, 50]
      - [grass pasture, 1.9%, 160]
      - [grass pasture, 2%, 130]
      - [grass pasture, 20%, 100]
      - [grass pasture, 20.1%, 50]
      - [low legume pasture seeding, 1.9%, 40]
      - [low legume pasture seeding, 2%, 20]
      - [low legume pasture seeding, 20%, 0]
      - [low legume pasture seeding, 20.1%, 0]
      - [high legume pasture seeding, 1.9%, 30]
      - [high legume pasture seeding, 2%, 10]
      - [high legume pasture seeding, 20%, 0]
      - [high legume pasture seeding, 20.1%, 0]
      - [legume grass pasture, 1.9%, 0]
      - [legume grass pasture, 2%, 0]
      - [legume grass pasture, 20%, 0]
      - [legume grass pasture, 20.1%, 0]
      - [unimproved pasture, 1.9%, 120]
      - [unimproved pasture, 2%, 100]
      - [unimproved pasture, 20%, 70]
      - [unimproved pasture, 20.1%, 30]
      - [sorghum sudan, 1.9%, 120]
      - [sorghum sudan, 2%, 100]
      - [sorghum sudan, 20%, 80]
      - [sorghum sudan, 20.1%, 40]
      - [sweet corn, 1.9%, 150]
      - [sweet corn, 2%, 130]
      - [sweet corn, 20%, 110]
      - [sweet corn, 20.1%, 70]
      - [snap bean, 1.9%, 60]
      - [snap bean, 2%, 40]
      - [snap bean, 20%, 20]
      - [snap bean, 20.1%, 0]
      - [canning pea, 1.9%, 40]
      - [canning pea, 2%, 30]
      - [canning pea, 20%, 20]
      - [canning pea, 20.1%, 0]
  - name: Solid $type manure worked in after $time gives $share% of its $total lb
    provision: A2809 Table 9.1
    facts: {manure: solid, manure_type: $type, rate: 5 tons/ac, method: incorporated, incorporation_time: $time}
    verdict: compliant
    says: ["/ $available lb/ton"]
    table:
      - [type, time, total, share, available]
      - [beef, 72.05 h, 13, 25, 3.25]
      - [beef, 72 h, 13, 30, 3.9]
      - [beef, 59 min, 13, 35, 4.55]
      - [dairy semi solid, 72.05 h, 8, 25, 2]
      - [dairy semi solid, 72 h, 8, 30, 2.4]
      - [dairy semi solid, 59 min, 8, 35, 2.8]
      - [dairy solid, 72.05 h, 9, 25, 2.25]
      - [dairy solid, 72 h, 9, 30, 2.7]
      - [dairy solid, 59 min, 9, 35, 3.15]
      - [goat, 72.05 h, 13, 25, 3.25]
      - [goat, 72 h, 13, 30, 3.9]
      - [goat, 59 min, 13, 35, 4.55]
      - [horse, 72.05 h, 10, 25, 2.5]
      - [horse, 72 h, 10, 30, 3]
      - [horse, 59 min, 10, 35, 3.5]
      - [chicken, 72.05 h, 49, 50, 24.5]
      - [chicken, 72 h, 49, 55, 26.95]
      - [chicken, 59 min, 49, 60, 29.4]
      - [duck, 72.05 h, 12, 50, 6]
      - [duck, 72 h, 12, 55, 6.6]
      - [duck, 59 min, 12, 60, 7.2]
      - [turkey, 72.05 h, 51, 50, 25.5]
      - [turkey, 72 h, 51, 55, 28.05]
      - [turkey, 59 min, 51, 60, 30.6]
      - [sheep, 72.05 h, 19, 25, 4.75]
      - [sheep, 72 h, 19, 30, 5.7]
      - [sheep, 59 min, 19, 35, 6.65]
      - [swine, 72.05 h, 18, 40, 7.2]
      - [swine, 72 h, 18, 50, 9]
      - [swine, 59 min, 18, 65, 11.7]
  - name: Liquid $type manure worked in after $time gives $share% of its $total lb
    provision: A2809 Table 9.1
    facts: {manure: liquid, manure_type: $type, rate: 1000 gal/ac, method: incorporated, incorporation_time: $time}
    verdict: compliant
    says: ["/ $available lb/1000 gal"]
    table:
      - [type, time, total, share, available]
      - [beef, 72.05 h, 16, 30, 4.8]
      - [beef, 72 h, 16, 40, 6.4]
      - [beef, 59 min, 16, 50, 8]
      - [dairy liquid, 72.05 h, 14, 30, 4.2]
      - [dairy liquid, 72 h, 14, 40, 5.6]
      - [dairy liquid, 59 min, 14, 50, 7]
      - [dairy slurry, 72.05 h, 24, 30, 7.2]
      - [dairy slurry, 72 h, 24, 40, 9.6]
      - [dairy slurry, 59 min, 24, 50, 12]
      - [goat, 72.05 h, 17, 25, 4.25]
      - [goat, 72 h, 17, 30, 5.1]
      - [goat, 59 min, 17, 35, 5.95]
      - [poultry, 72.05 h, 12, 50, 6]
      - [poultry, 72 h, 12, 55, 6.6]
      - [poultry, 59 min, 12, 60, 7.2]
      - [swine indoor pit, 72.05 h, 43, 40, 17.2]
      - [swine indoor pit, 72 h, 43, 50, 21.5]
      - [swine indoor pit, 59 min, 43, 65, 27.95]
      - [swine outdoor pit, 72.05 h, 18, 40, 7.2]
      - [swine outdoor pit, 72 h, 18, 50, 9]
      - [swine outdoor pit, 59 min, 18, 65, 11.7]
      - [swine farrow nursery, 72.05 h, 21, 40, 8.4]
      - [swine farrow nursery, 72 h, 21, 50, 10.5]
      - [swine farrow nursery, 59 min, 21, 65, 13.65]
      - [veal calf, 72.05 h, 9, 30, 2.7]
      - [veal calf, 72 h, 9, 40, 3.6]
      - [veal calf, 59 min, 9, 50, 4.5]
  # Before the credit, this corn needs 210 lb on loam and 230 lb on irrigated sand.
  - name: A $stand stand of $legume on $soil, regrown to $regrowth, earns $credit lb
    provision: A2809 Table 9.4
    facts: {previous_crop: $legume, legume_stand: $stand, legume_regrowth: $regrowth, soil_texture: $soil,
            irrigated: yes, price_ratio: 0.05, nitrogen_choice: high}
    verdict: compliant
    says: ["($need lb/ac /"]
    table:
      - [legume, stand, soil, regrowth, credit, need]
      - [alfalfa, good, loam, 8.05 in, 190, 20]
      - [alfalfa, good, loam, 7.95 in, 150, 60]
      - [alfalfa, good, sand, 8.05 in, 140, 90]
      - [alfalfa, good, sand, 7.95 in, 100, 130]
      - [alfalfa, fair, loam, 8.05 in, 160, 50]
      - [alfalfa, fair, loam, 7.95 in, 120, 90]
      - [alfalfa, fair, sand, 8.05 in, 110, 120]
      - [alfalfa, fair, sand, 7.95 in, 70, 160]
      - [alfalfa, poor, loam, 8.05 in, 130, 80]
      - [alfalfa, poor, loam, 7.95 in, 90, 120]
      - [alfalfa, poor, sand, 8.05 in, 80, 150]
      - [alfalfa, poor, sand, 7.95 in, 40, 190]
      - [vetch, good, loam, 8.05 in, 160, 50]
      - [vetch, good, loam, 7.95 in, 90, 120]
      - [vetch, good, sand, 8.05 in, 110, 120]
      - [vetch, good, sand, 7.95 in, 40, 190]
