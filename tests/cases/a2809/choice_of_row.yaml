# How A2809's rows are picked. The manure is treated, so the verdict holds whatever the allowance is,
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
  - name: Corn on exactly 30 in of soil has high yield potential
    provision: A2809 Table 6.1
    facts: {depth_to_bedrock: 30 in}
    verdict: compliant
    says: ["(165 lb/ac /"]
  - name: Corn on just under 30 in has medium yield potential
    provision: A2809 Table 6.1
    facts: {depth_to_bedrock: 29.9 in}
    verdict: compliant
    says: ["(125 lb/ac /"]
  - name: Other rock at exactly 30 in leaves the yield potential high
    provision: A2809 Table 6.1
    facts: {depth_to_any_bedrock: 30 in}
    verdict: compliant
    says: ["(165 lb/ac /"]
  - name: Other rock just under 30 in makes it medium
    provision: A2809 Table 6.1
    facts: {depth_to_any_bedrock: 29.9 in}
    verdict: compliant
    says: ["(125 lb/ac /"]
  - name: A soil rated sandy is sandy whatever its surface
    provision: A2809 Table 6.1
    facts: {yield_potential: sandy, irrigated: no}
    verdict: compliant
    says: ["(130 lb/ac /"]
  - name: A soil rated high is loamy whatever its surface
    provision: A2809 Table 6.1
    facts: {yield_potential: high, soil_texture: loamy sand}
    verdict: compliant
    says: ["(165 lb/ac /"]
  - name: Loamy sand is sandy
    provision: A2809 Table 6.1
    facts: {soil_texture: loamy sand, irrigated: no}
    verdict: compliant
    says: ["(130 lb/ac /"]
  - name: Irrigated sand just under 10% organic matter takes the irrigated row
    provision: A2809 Table 6.1
    facts: {soil_texture: sand, irrigated: yes, organic_matter: 9.9%}
    verdict: compliant
    says: ["(200 lb/ac /"]
  - name: Irrigated sand at 10% takes the dry row
    provision: A2809 Table 6.1
    facts: {soil_texture: sand, irrigated: yes, organic_matter: 10%}
    verdict: compliant
    says: ["(130 lb/ac /"]
  - name: Sand at 20% still takes the dry row
    provision: A2809 Table 6.1
    facts: {soil_texture: sand, organic_matter: 20%}
    verdict: compliant
    says: ["(130 lb/ac /"]
  - name: Corn on sand over 20% needs 80 lb
    provision: A2809 Table 6.1
    facts: {soil_texture: sand, organic_matter: 20.1%}
    verdict: compliant
    says: ["(80 lb/ac /"]
  - name: Corn on loam over 20% keeps its row
    provision: A2809 Table 6.1
    facts: {organic_matter: 20.1%}
    verdict: compliant
    says: ["(165 lb/ac /"]
  - name: Corn after small grain takes the soybean row
    provision: A2809 Table 6.1
    facts: {previous_crop: oats}
    verdict: compliant
    says: ["(120 lb/ac /"]
  - name: Wheat with 50 lb of nitrate takes the first row
    provision: A2809 Table 6.2
    facts: {crop: wheat, preplant_nitrate: 50}
    verdict: compliant
    says: ["(60 lb/ac /"]
  - name: Wheat with 51 lb takes the second
    provision: A2809 Table 6.2
    facts: {crop: wheat, preplant_nitrate: 51}
    verdict: compliant
    says: ["(35 lb/ac /"]
  - name: Wheat with 100 lb takes the second
    provision: A2809 Table 6.2
    facts: {crop: wheat, preplant_nitrate: 100}
    verdict: compliant
    says: ["(35 lb/ac /"]
  - name: Wheat with 101 lb needs none
    provision: A2809 Table 6.2
    facts: {crop: wheat, preplant_nitrate: 101}
    verdict: compliant
    says: ["(0 lb/ac /"]
  - name: Wheat after small grain takes the soybean row
    provision: A2809 Table 6.2
    facts: {crop: wheat, previous_crop: oats}
    verdict: compliant
    says: ["(45 lb/ac /"]
  - name: Wheat after soybean with little nitrate takes the top of the range
    provision: A2809 Table 6.2
    facts: {crop: wheat, previous_crop: soybean, preplant_nitrate: 50}
    verdict: compliant
    says: ["(50 lb/ac /"]
  - name: Wheat after soybean with some nitrate takes the bottom
    provision: A2809 Table 6.2
    facts: {crop: wheat, previous_crop: soybean, preplant_nitrate: 51}
    verdict: compliant
    says: ["(35 lb/ac /"]
  - name: Wheat after soybean with much nitrate needs none
    provision: A2809 Table 6.2
    facts: {crop: wheat, previous_crop: soybean, preplant_nitrate: 101}
    verdict: compliant
    says: ["(0 lb/ac /"]
  - name: Wheat after peas takes the first row, less their 20 lb
    provision: A2809 Table 6.2
    facts: {crop: wheat, previous_crop: peas}
    verdict: compliant
    says: ["(40 lb/ac /"]
  - name: Wheat on loam under 2% organic matter needs 30 lb more
    provision: A2809 Table 6.2
    facts: {crop: wheat, organic_matter: 1.9%}
    verdict: compliant
    says: ["(90 lb/ac /"]
  - name: Wheat on loam at 2% does not
    provision: A2809 Table 6.2
    facts: {crop: wheat, organic_matter: 2%}
    verdict: compliant
    says: ["(60 lb/ac /"]
  - name: Wheat on sand under 2% does not
    provision: A2809 Table 6.2
    facts: {crop: wheat, soil_texture: sand, organic_matter: 1.9%}
    verdict: compliant
    says: ["(90 lb/ac /"]
  - name: Wheat at 10% keeps its rate
    provision: A2809 Table 6.2
    facts: {crop: wheat, organic_matter: 10%}
    verdict: compliant
    says: ["(60 lb/ac /"]
  - name: Wheat over 10% needs 30 lb less
    provision: A2809 Table 6.2
    facts: {crop: wheat, organic_matter: 10.1%}
    verdict: compliant
    says: ["(30 lb/ac /"]
  - name: Wheat at 20% needs 30 lb less
    provision: A2809 Table 6.2
    facts: {crop: wheat, organic_matter: 20%}
    verdict: compliant
    says: ["(30 lb/ac /"]
  - name: Wheat over 20% may be on organic soil and need none, or 30 / 12
    provision: A2809 Table 6.2
    facts: {crop: wheat, organic_matter: 20.1%}
    verdict: compliant
    says: ["rate: 0 gal/ac to 2,500 gal/ac"]
  - name: Spring wheat after soybean needs 10 lb less, and gets no credit
    provision: A2809 Table 6.2
    facts: {crop: spring wheat, previous_crop: soybean}
    verdict: compliant
    says: ["(35 lb/ac /"]
  - name: Wheat never needs less than none
    provision: A2809 Table 6.2
    facts: {crop: spring wheat, preplant_nitrate: 101}
    verdict: compliant
    says: ["(0 lb/ac /"]
  - name: Barley just under 10% organic matter takes the second column
    provision: A2809 Table 6.3
    facts: {crop: barley, organic_matter: 9.9%}
    verdict: compliant
    says: ["(50 lb/ac /"]
  - name: Barley at 10% takes the third
    provision: A2809 Table 6.3
    facts: {crop: barley, organic_matter: 10%}
    verdict: compliant
    says: ["(30 lb/ac /"]
  - name: Regrowth of exactly 8 in may earn 130 or 90 lb of the 165
    provision: A2809 Table 9.4
    facts: {previous_crop: alfalfa, legume_stand: poor, legume_regrowth: 8 in}
    verdict: compliant
    says: ["2,916.67 gal/ac to 6,250 gal/ac"]
  - name: Red clover earns 80% of alfalfa's 90 lb
    provision: A2809 Table 9.4
    facts: {previous_crop: red clover, legume_stand: poor, legume_regrowth: 4 in}
    verdict: compliant
    says: ["(93 lb/ac /"]
  - name: Green manure earns from 40 to 160 lb of the 165
    provision: A2809 Table 9.4
    facts: {previous_crop: green manure}
    verdict: compliant
    says: ["416.67 gal/ac to about 10,416.67 gal/ac"]
  - name: A stated legume credit is used as it stands
    provision: A2809 Table 9.4
    facts: {previous_crop: green manure, legume_credit: 100}
    verdict: compliant
    says: ["(65 lb/ac /"]
  - name: Corn after peas gets 20 lb
    provision: A2809 Table 9.4
    facts: {previous_crop: peas}
    verdict: compliant
    says: ["(145 lb/ac /"]
  - name: Corn after peas on sand gets nothing
    provision: A2809 Table 9.4
    facts: {previous_crop: peas, soil_texture: sand, irrigated: no}
    verdict: compliant
    says: ["(130 lb/ac /"]
  - name: Sweet corn after soybean gets 20 lb
    provision: A2809 Table 9.4
    facts: {crop: sweet corn, previous_crop: soybean}
    verdict: compliant
    says: ["(110 lb/ac /"]
  - name: The second year after alfalfa earns 50 lb
    provision: A2809 Table 9.4
    facts: {second_year_legume: yes}
    verdict: compliant
    says: ["(115 lb/ac /"]
  - name: The second year on sand earns nothing
    provision: A2809 Table 9.4
    facts: {second_year_legume: yes, soil_texture: sand, irrigated: no}
    verdict: compliant
    says: ["(130 lb/ac /"]
  - name: Fertilizer comes off the need
    provision: A2809 Table 9.4
    facts: {other_nitrogen: 25}
    verdict: compliant
    says: ["(140 lb/ac /"]
  - name: Credits past the need leave none
    provision: A2809 Table 9.4
    facts: {other_nitrogen: 200}
    verdict: compliant
    says: ["(0 lb/ac /"]
  - name: Slurry left on the surface gives 30% of its 24 lb
    provision: A2809 Table 9.1
    facts: {method: surface, incorporation_time: unknown}
    verdict: compliant
    says: ["/ 7.2 lb/1000 gal"]
  - name: Slurry incorporated at one hour gives 40%
    provision: A2809 Table 9.1
    facts: {method: incorporated, incorporation_time: 1 h}
    verdict: compliant
    says: ["/ 9.6 lb/1000 gal"]
  - name: Injected slurry supplies 165 lb in 13,750 gal
    provision: A2809 Table 9.1
    facts: {}
    verdict: compliant
    says: ["= 13,750 gal/ac"]
  - name: Solid dairy manure left on the surface supplies 90 lb in 40 tons
    provision: A2809 Table 9.1
    facts: {manure: solid, manure_type: dairy solid, method: surface, rate: 5 tons/ac, nitrogen_need: 90}
    verdict: compliant
    says: ["= 40 tons/ac"]
  - name: Sweet corn after corn gets no credit
    provision: A2809 Table 9.4
    facts: {crop: sweet corn}
    verdict: compliant
    says: ["(130 lb/ac /"]
