"use strict";exports.id=375,exports.ids=[375],exports.modules={92580:(function(U,L,g){g.d(L,{D:function(){return _},_:function(){return I}});var $=g(40852),D=g(32682),A=g(56604),p=g(24086);const x=40,P=4,B=60,R=12,
y={changed:"fill:#fff8c5,stroke:#9a6700,color:#1f2328",added:"fill:#dafbe1,stroke:#1a7f37,color:#1f2328",removed:"fill:#ffebe9,stroke:#cf222e,color:#1f2328,stroke-dasharray:4",not_examined:"fill:#ddf4\
ff,stroke:#0969da,color:#1f2328,stroke-dasharray:4",newly_examined:"fill:#ddf4ff,stroke:#0969da,color:#1f2328",untracked:"fill:#f6f8fa,stroke:#818b98,color:#1f2328,stroke-dasharray:4",unchanged:"fill:\
#f6f8fa,stroke:#818b98,color:#1f2328"},F=/[^\p{L}\p{M}\p{N} ,/…._-]|(?<![\p{L}\p{N}])[._-]|[._](?![\p{L}\p{N}])|(?<=direction) |(?<=www)\./giu;function I(o,n=x){return(0,A.cz)((0,A.wh)(o).trim(),n).
replace(F,r=>`#${r.codePointAt(0)};`)}function W(o,n){return`"${[I(o),n===null?"":`(${p.Pv[n]})`].join(" ").trim()||" "}"`}function j(o,n){return o.toSorted((r,a)=>+(r.kind===null)-+(a.kind===null)).slice(
0,n)}function b(o){const n={nodes:[],edges:[],omitted:0};for(const{nodes:r,edges:a,omitted:i}of o){const s=n.nodes.length;for(const m of r)n.nodes.push(m);for(const m of a)n.edges.push({...m,from:m.from+
s,to:m.to+s});n.omitted+=i}return n}function T(o){const n=j(o.nodes.map((i,s)=>({...i,index:s})),$.I$),r=new Map(n.map(({index:i},s)=>[i,s])),a=o.edges.flatMap(i=>{const[s,m]=[r.get(i.from),r.get(i.to)];
return s===void 0||m===void 0?[]:[{...i,from:s,to:m}]});return{nodes:n,edges:j(a,B),omitted:o.omitted+o.nodes.filter(({kind:i},s)=>i!==null&&!r.has(s)).length,omittedEdges:Math.max(a.length-B,0)}}function c({
edges:o}){return o.map(({from:n,to:r,label:a,kind:i})=>{const m=i===null?"-->":i==="removed"||i==="not_examined"?"-.->":"==>",S=i!==null||o.length<=R;return`n${n} ${m}${S?`|${W(a,i)}|`:""} n${r}`})}function h({
nodes:o,edges:n}){const r=new Set(n.flatMap(({from:i,to:s})=>[i,s])),a=[...o.keys()].filter(i=>!r.has(i));return a.flatMap((i,s)=>s%P===0?[]:[`n${a[s-1]} ~~~ n${i}`])}function _(o){const n=T(b(o.documents.
flatMap(E=>E.graph??[]))),{nodes:r,omitted:a,omittedEdges:i}=n;if(r.length===0)return null;const s=r.map(({kind:E})=>E??"unchanged"),m=[...r.map(({name:E,kind:K},N)=>`n${N}[${W(E,K)}]:::${s[N]}`),...c(
n),...h(n),...Array.from(new Set(s),E=>`classDef ${E} ${y[E]}`)],S=[...a>0?[(0,D.hS)(a,"more changed item")]:[],...i>0?[(0,D.hS)(i,"more arrow")]:[]],O=[...s.includes("unchanged")?["Grey boxes are unc\
hanged neighbours."]:[],...S.length>0?[`Not drawn: ${S.join(" and ")}.`]:[]],w=["```mermaid","flowchart LR",...m.map(E=>`  ${E}`),"```"].join(`
`);return O.length===0?w:`${w}

${O.join(" ")}`}}),62534:(function(U,L,g){g.r(L),g.d(L,{renderSarif:function(){return T}});var $=g(987),D=g(32682),A=g(56604),p=g(86739),x=g(51822),P=g(99894),B=g(92309);const R=5e3,y={error:"error",warning:"\
warning",notice:"note"};function F({path:c,line:h,column:_,pointer:o}){return{physicalLocation:{artifactLocation:{uri:(0,x.O)(c??$.aJ)},region:{startLine:h??1,...h!==null&&_!==null&&{startColumn:_}}},
...o!==""&&{logicalLocations:[{fullyQualifiedName:o}]}}}function I(c,h,_){const{rule:o,level:n,origin:r,blocking:a,identity:i,cited:s,fingerprint:m}=c;return{ruleId:o,ruleIndex:h,level:y[n],message:(0,p.
J)(c.message,s?" See [the cited lines](1).":""),locations:[F(c)],relatedLocations:s&&[{id:1,message:{text:"The cited lines."},physicalLocation:{artifactLocation:{uri:(0,x.O)(s.path)},region:{startLine:s.
start_line,endLine:s.end_line}}}],partialFingerprints:{"evidenceCheck/v1":m},..._&&{baselineState:r==="introduced"?"new":"unchanged"},properties:{origin:r,blocking:a,identity:i}}}function W(c){return Object.
entries(c.rules).map(([h,{summary:_,reason:o,remedy:n}])=>({id:h,shortDescription:(0,p.J)(_),fullDescription:(0,p.J)(o),help:(0,p.J)(`${n} For an example, run \`evidence-check explain ${h}\`.`)}))}function j({
path:c,format:h,status:_,generated_by:o,source:n,findings:r}){return{location:{uri:(0,x.O)(c)},properties:{format:h,status:_,generated_by:o,source:n,findings:r}}}function b({unchecked:c,notes:h},_){const o=r=>r===
null?void 0:[{physicalLocation:{artifactLocation:{uri:(0,x.O)(r)}}}],n=(r,a)=>r>0?[{level:"warning",message:(0,p.J)(`Left out to fit GitHub's limits: ${(0,D.hS)(r,a)}. See --format json.`)}]:[];return[
...n(_,"result"),...n(c.length-R,"unchecked item"),...c.slice(0,R).map(({path:r,pointer:a,reason:i})=>({level:"warning",message:(0,p.J)(`Not checked: ${i}`),locations:o(r),properties:{pointer:a}})),...h.
map(({path:r,text:a})=>({level:"note",message:(0,p.J)(a),locations:o(r)}))]}function T(c){const h=(0,P.W4)(c),_=[...(0,P.JN)(h),...h.harmless.entries.map(({diagnostic:w})=>w)],o=[...new Set([..._,...c.
diagnostics])],n=W(c),r=new Map(n.map(({id:w},E)=>[w,E])),{conclusion:a,mode:i,base:s,head:m,counts:S}=c,O={$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{
name:"Evidence Check",rules:n}},columnKind:"utf16CodeUnits",invocations:[{executionSuccessful:!0,toolExecutionNotifications:b(h,o.length-R)}],artifacts:c.documents.map(j),results:o.slice(0,R).map(w=>I(
w,r.get(w.rule)??-1,i!=="audit")),properties:{title:(0,B.z)(c,h),conclusion:a,mode:i,base:s,head:m,counts:S}}]};return(0,A.RU)(O)}}),72934:(function(U,L,g){g.d(L,{wrap:function(){return mt}});const $=String.
raw`(?:\u001B\u005C|\u009C)`,D=String.raw`\u0018\u001A\u001B\u0080-\u009F`,A=String.raw`(?:\u001B\]|\u009D)[^\u0007${D}]*(?:\u0007|${$})`,p=String.raw`(?:\u001B[PX^_k]|[\u0090\u0098\u009E\u009F])[^${D}]*${$}`,
x=String.raw`\u001B\](?:P[\dA-Fa-f]{7}|R)(?:\u0007|${$})?`,P=String.raw`(?:\u001B\[|\u009B)[\u0030-\u003F]*[\u0020-\u002F]*[\u0040-\u007E]`,B=String.raw`\u001B(?:[\u0020-\u002F]+[\u0030-\u007E]|[\dA-PR-TZcf-oq-uy=><~|}])`,
R=`${x}|${A}|${p}|${P}|${B}`;function y({onlyFirst:t=!1}={}){return new RegExp(R,t?void 0:"g")}const F=y();function I(t){if(typeof t!="string")throw new TypeError(`Expected a \`string\`, got \`${typeof t}\
\``);return!t.includes("\x1B")&&!t.includes("\x9B")?t:t.replace(F,"")}const W=161,j=1114109,b=[161,161,164,164,167,168,170,170,173,174,176,180,182,186,188,191,198,198,208,208,215,216,222,225,230,230,232,
234,236,237,240,240,242,243,247,250,252,252,254,254,257,257,273,273,275,275,283,283,294,295,299,299,305,307,312,312,319,322,324,324,328,331,333,333,338,339,358,359,363,363,462,462,464,464,466,466,468,
468,470,470,472,472,474,474,476,476,593,593,609,609,708,708,711,711,713,715,717,717,720,720,728,731,733,733,735,735,768,879,913,929,931,937,945,961,963,969,1025,1025,1040,1103,1105,1105,8208,8208,8211,
8214,8216,8217,8220,8221,8224,8226,8228,8231,8240,8240,8242,8243,8245,8245,8251,8251,8254,8254,8308,8308,8319,8319,8321,8324,8364,8364,8451,8451,8453,8453,8457,8457,8467,8467,8470,8470,8481,8482,8486,
8486,8491,8491,8531,8532,8539,8542,8544,8555,8560,8569,8585,8585,8592,8601,8632,8633,8658,8658,8660,8660,8679,8679,8704,8704,8706,8707,8711,8712,8715,8715,8719,8719,8721,8721,8725,8725,8730,8730,8733,
8736,8739,8739,8741,8741,8743,8748,8750,8750,8756,8759,8764,8765,8776,8776,8780,8780,8786,8786,8800,8801,8804,8807,8810,8811,8814,8815,8834,8835,8838,8839,8853,8853,8857,8857,8869,8869,8895,8895,8978,
8978,9312,9449,9451,9547,9552,9587,9600,9615,9618,9621,9632,9633,9635,9641,9650,9651,9654,9655,9660,9661,9664,9665,9670,9672,9675,9675,9678,9681,9698,9701,9711,9711,9733,9734,9737,9737,9742,9743,9756,
9756,9758,9758,9792,9792,9794,9794,9824,9825,9827,9829,9831,9834,9836,9837,9839,9839,9886,9887,9919,9919,9926,9933,9935,9939,9941,9953,9955,9955,9960,9961,9963,9969,9972,9972,9974,9977,9979,9980,9982,
9983,10045,10045,10102,10111,11094,11097,12872,12879,57344,63743,65024,65039,65533,65533,127232,127242,127248,127277,127280,127337,127344,127373,127375,127376,127387,127404,917760,917999,983040,1048573,
1048576,1114109],T=12288,c=65510,h=[12288,12288,65281,65376,65504,65510],_=8361,o=65518,n=null,r=32,a=10630,i=null,s=4352,m=262141,S=[4352,4447,8986,8987,9001,9002,9193,9196,9200,9200,9203,9203,9725,9726,
9748,9749,9776,9783,9800,9811,9855,9855,9866,9871,9875,9875,9889,9889,9898,9899,9917,9918,9924,9925,9934,9934,9940,9940,9962,9962,9970,9971,9973,9973,9978,9978,9981,9981,9989,9989,9994,9995,10024,10024,
10060,10060,10062,10062,10067,10069,10071,10071,10133,10135,10160,10160,10175,10175,11035,11036,11088,11088,11093,11093,11904,11929,11931,12019,12032,12245,12272,12287,12289,12350,12353,12438,12441,12543,
12549,12591,12593,12686,12688,12773,12783,12830,12832,12871,12880,42124,42128,42182,43360,43388,44032,55203,63744,64255,65040,65049,65072,65106,65108,65126,65128,65131,94176,94180,94192,94198,94208,101594,
101631,101664,101760,101874,101888,102801,102816,102866,110576,110579,110581,110587,110589,110590,110592,110888,110898,110898,110928,110930,110933,110933,110948,110952,110960,111355,119552,119638,119648,
119670,126980,126980,127183,127183,127374,127374,127377,127386,127406,127406,127488,127490,127504,127547,127552,127560,127568,127569,127584,127589,127744,127776,127789,127797,127799,127868,127870,127891,
127904,127946,127951,127955,127968,127984,127988,127988,127992,128062,128064,128064,128066,128252,128255,128317,128331,128334,128336,128359,128378,128378,128405,128406,128420,128420,128507,128591,128640,
128709,128716,128716,128720,128722,128725,128729,128732,128735,128747,128748,128756,128764,128986,128986,128992,129003,129008,129008,129292,129338,129340,129349,129351,129535,129648,129660,129664,129734,
129736,129736,129740,129757,129759,129771,129775,129786,131072,196605,196608,262141],O=(t,f)=>{let u=0,d=Math.floor(t.length/2)-1;for(;u<=d;){const e=Math.floor((u+d)/2),l=e*2;if(f<t[l])d=e-1;else if(f>
t[l+1])u=e+1;else return!0}return!1},w=19968,[E,K]=N(S);function N(t){let f=t[0],u=t[1];for(let d=0;d<t.length;d+=2){const e=t[d],l=t[d+1];if(w>=e&&w<=l)return[e,l];l-e>u-f&&(f=e,u=l)}return[f,u]}const H=t=>t<
W||t>j?!1:O(b,t),G=t=>t<T||t>c?!1:O(h,t),nt=t=>t<halfwidthMinimalCodePoint||t>halfwidthMaximumCodePoint?!1:isInRange(halfwidthRanges,t),et=t=>t<narrowMinimalCodePoint||t>narrowMaximumCodePoint?!1:isInRange(
narrowRanges,t),X=t=>t>=E&&t<=K?!0:t<s||t>m?!1:O(S,t);function pt(t){return H(t)?"ambiguous":G(t)?"fullwidth":nt(t)?"halfwidth":et(t)?"narrow":X(t)?"wide":"neutral"}function V(t){if(!Number.isSafeInteger(
t))throw new TypeError(`Expected a code point, got \`${typeof t}\`.`)}function Et(t){return V(t),getCategory(t)}function k(t,{ambiguousAsWide:f=!1}={}){return V(t),G(t)||X(t)||f&&H(t)?2:1}const ot=new Intl.
Segmenter,z=/[^\p{Default_Ignorable_Code_Point}\p{Control}\p{Format}\p{Nonspacing_Mark}\p{Enclosing_Mark}\p{Surrogate}]/v,rt=/\p{Spacing_Mark}/v,it=/^\p{RGI_Emoji}$/v,st=/^[\d#*]\u20E3$/,at=/\p{Extended_Pictographic}/gu;
function ut(t){if(t.length>50)return!1;if(st.test(t))return!0;if(t.includes("\u200D")){const f=t.match(at);return f!==null&&f.length>=2}return!1}function lt(t){const f=t.search(z);return f===-1?void 0:
t.slice(f)}function Q(t){return t>=4352&&t<=4447||t>=43360&&t<=43388}function Y(t){return t>=4448&&t<=4519||t>=55216&&t<=55238}function Z(t){return t>=4520&&t<=4607||t>=55243&&t<=55291}function ct(t){
return Q(t)||Y(t)||Z(t)}function ft(t,f){const u=[];for(const e of t)z.test(e)&&u.push(e.codePointAt(0));if(u.length===0)return;let d=0;for(let e=0;e<u.length;e++){const l=u[e];if(!ct(l)){if(d===0)return;
for(let M=e;M<u.length;M++)d+=k(u[M],f);return d}if(Q(l)&&Y(u[e+1])){d+=2,e+=Z(u[e+2])?2:1;continue}d+=k(l,f)}return d}function dt(t,f){let u=0,d=!0;for(const e of t){if(d){d=!1;continue}(rt.test(e)||
e>="\uFF00"&&e<="\uFFEF")&&(u+=k(e.codePointAt(0),f))}return u}function J(t,f={}){if(typeof t!="string"||t.length===0)return 0;const{ambiguousIsNarrow:u=!0,countAnsiEscapeCodes:d=!1}=f;let e=t;if(!d&&
(e.includes("\x1B")||e.includes("\x9B"))&&(e=I(e)),e.length===0)return 0;if(/^[\u0020-\u007E]*$/.test(e))return e.length;let l=0;const M={ambiguousAsWide:!u};for(const{segment:C}of ot.segment(e)){const v=lt(
C);if(v===void 0)continue;if(it.test(C)||ut(C)){l+=2;continue}const tt=ft(v,M);if(tt!==void 0){l+=tt;continue}const _t=v.codePointAt(0);l+=k(_t,M),l+=dt(v,M)}return l}const q="\\p{scx=Han}\\p{scx=Hiraga\
na}\\p{scx=Katakana}",gt=new RegExp(` *(?:\`[^\`]{1,60}\`[^ ]*|[${q}][\\p{M}\\p{Cf}]*|(?:\\d[\\d,]{0,12} )?[^ ${q}]+)`,"gu"),ht=20;function mt(t,f){const u=Math.max(f,ht),d=(t.match(gt)??[]).flatMap(C=>J(
C.trimStart())>u?C.split(/(?<! )(?= )/):[C]),e=[];let l="",M=0;for(const C of d){l!==""&&M+J(C)>u&&(e.push(l),[l,M]=["",0]);const v=l===""?C.trimStart():C;l+=v,M+=J(v)}return[...e,l]}}),86739:(function(U,L,g){
g.d(L,{J:function(){return D}});var $=g(56604);function D(A,p=""){const x=(0,$.wh)(A).replace(/[{}]/g,"$&$&");return{text:(p!==""||x.includes("](")?x.replace(/[\\[\]]/g,"\\$&"):x)+p}}})};
