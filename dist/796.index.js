"use strict";exports.id=796,exports.ids=[796],exports.modules={29433:(function(V,E,f){f.r(E),f.d(E,{Table:function(){return I},detectLayouts:function(){return U},readTable:function(){return Z},rivalLayout:function(){
return X}});var b=f(56916),W=f(74605),$=f(52345),M=f(25175),h=f(20835);const y=10,H=34;function L(i,{delimiter:e,header_row:n}){const t=i.includes(`
`)?`
`:"\r";let s=0;for(let r=1;r<n&&s<i.length;r++)s=i.indexOf(t,s)+1||i.length;return N(i.slice(s),e,t===`
`?n:1)}function N(i,e,n){const t=(0,h.ZJ)(i),s=i.isWellFormed(),r=[];let l=n,o=0,u=0;function m(c){for(;o<c;o++)t[o]===y?l++:t[o]===H&&u++;return l}function x(){for(;t[o]===y;o++)l++;return u=0,o}function T(c,a,g){
const d=(0,h.uK)(t.subarray(c));r.push({cells:[],start_line:a,end_line:a,...S(a,g,d),isRest:!0})}function G(c,a){const[g,d]=[x(),l],w={cells:c,start_line:d,end_line:m(a-1)};if(m(a),u===0){(c.length>1||
c[0]?.trim()!=="")&&r.push(w);return}const A=(0,h.uK)(t.subarray(g,a)).replace(/^[\n\r]+|[\n\r]$/g,""),k=c.length===(r[0]?.cells??c).length,v=D(A,c,e,k);v===null?r.push(w):/[\n\r]/.test(A)||u%2===1&&!k?
T(g,d,v):r.push({...w,...S(d,v,A)})}try{(0,M.qg)(t,{delimiter:e,encoding:s?"utf8":null,record_delimiter:[`
`,"\r"],relax_column_count:!0,relax_quotes:!0,skip_empty_lines:!0,on_record(c,{bytes:a}){return r.at(-1)?.isRest||G(s?c:c.map(h.uK),a),null}})}catch(c){if(!(c instanceof M.J$))throw c;r.at(-1)?.isRest||
T(x(),l,"never-closed")}return r}function D(i,e,n,t){let s=0;for(const r of e){const l=i[s]==='"',o=l?`"${r.replaceAll('"','""')}"`:r;if(!i.startsWith(o,s))return"text-after";if(!l&&/^\s+"/.test(r))return"\
space-before";if(!l&&!t&&r.includes('"'))return"inside-cell";s+=o.length+n.length}return null}function S(i,e,n){return{fault:{kind:"bad-row",line:i,quote:e},written:n}}const F=[",","	",";","|"],z=20,K=50,
P=65536,Q=/^\s*[-+]?\d[\d.,]*\s*$/,p=i=>i.trim().normalize().toLowerCase();function U(i,e=[]){return O(i,e).map(({layout:n})=>n)}function X(i,e,n,t){const s=O(i,e),r=s.find(({layout:l})=>l===n)?.rows??
0;return s.find(({layout:l,rows:o})=>t(l)&&l.delimiter!==n.delimiter&&(l.header_row<=n.header_row?o>r/2:o>=r&&r>0))?.layout}function O(i,e){return j(i).filter(({names:n})=>e.every(t=>n.has(p(t))))}const j=(0,b.
cv)(i=>{const e=B(i),n=F.map(s=>e.slice(0,z).flatMap((r,l)=>r===""?[]:J(e,{delimiter:s,header_row:l+1})).sort((r,l)=>l.cells-r.cells));return[...n.flatMap(s=>s.slice(0,1)).sort((s,r)=>r.rows-s.rows),...n.
flatMap(s=>s.slice(1)).sort((s,r)=>r.cells-s.cells)]});function B({text:i}){const e=i.split(i.includes(`
`)?`
`:"\r",K);let n=0;return e.filter((t,s)=>(n+=t.length,s<2||n<=P))}function J(i,e){const n=L(i.join(`
`),e).filter(({fault:o},u)=>u===0||!o),[t]=n;if(t===void 0||t.fault!==void 0)return[];const s=t.cells.filter((o,u)=>o!==""||u===0),l=s.length>1&&(e.header_row===1||!s.every(o=>Q.test(o)))?n.filter(({cells:o})=>o.
length===t.cells.length).length:0;return[{layout:e,names:new Set(t.cells.map(p)),rows:l,cells:l*s.length}]}function Z(i,e){const n=L(i,e),[t]=n;return t===void 0?{miss:{kind:"no-header",line:e.header_row}}:
t.fault!==void 0?{unreadable:t.fault}:new I(t.cells,n.slice(1),e.delimiter)}class I extends W.S{names;delimiter;columns=new Map;possibleCellsOf=(0,b.cv)(({written:e=""})=>{const n=e.split(/[\n\r]/).flatMap(
t=>t.split(this.delimiter));return[...new Set([...n.flatMap(C),...e.split('"')])]});constructor(e,n,t){super(n),this.names=e,this.delimiter=t;for(const[s,r]of e.entries())this.columns.set(r,this.columns.
has(r)?null:s)}*values(){for(const[e,{cells:n,fault:t}]of this.rows.entries()){if(t!==void 0)continue;const s=e+1,r=this.selectIn(e,{});"value"in r&&(yield[{row:s},r.value]);for(const[l,o]of n.entries()){
const u=this.names[l];u!==void 0&&this.columns.get(u)===l&&(yield[{row:s,column:u},o])}}}overflows({row:e}){const n=this.positionOf(e);return typeof n=="number"&&!!this.rows[n]?.cells.slice(this.names.
length).some(Boolean)}respelled({row:e,column:n,...t}){const s=l=>R(l,this.names,p),r=(0,$.th)(e).map(l=>{const o=s(l.column),u=this.rows.flatMap(m=>this.cellAt(m,o)??[]);return{column:o,equals:R(String(
l.equals),u,q)}});return{row:Array.isArray(e)?r:r[0]??e,...n!=null&&{column:s(n)},...t}}selectIn(e,{column:n,pointer:t}){if(t!=null)return{miss:{kind:"needs-column"}};const s=this.rows[e],r={kind:"rag\
ged",row:e+1,cells:s.cells.length,columns:this.names.length};if(n!=null){const l=this.cellAt(s,n);return l!==void 0?{value:l}:this.checkColumn(n)??{miss:{...r,column:n}}}return this.columns.size<this.
names.length?{miss:{kind:"repeated-columns"}}:s.cells.length!==this.names.length?{miss:r}:{value:this.contentOf(s)}}contentOf({cells:e,written:n}){return n??Object.fromEntries(this.names.slice(0,e.length).
map((t,s)=>[t,e[s]??""]))}checkColumn(e){const n=this.columns.get(e);return n===null?{miss:{kind:"several-columns",column:e}}:n!==void 0?null:/\P{ASCII}/u.test(e)&&this.names.some(t=>!t.isWellFormed())?
{unreadable:{kind:"raw-column-names"}}:{miss:{kind:"no-column",column:e},near:{written:e,known:this.names}}}textsAt(e,n){if(e.fault!==void 0&&e.cells.length!==this.names.length)return this.possibleCellsOf(
e);const t=this.cellAt(e,n);return t===void 0?[]:e.fault===void 0?[t]:[...new Set(C(t))]}cellAt({cells:e},n){return e[this.columns.get(n)??-1]}}const C=i=>[i,i.replaceAll('"',"").trim()],q=i=>i.trim().
normalize().replace(/^(-?\d+)\.0+$/,"$1");function R(i,e,n){if(e.includes(i))return i;const t=n(i),[s,r]=new Set(e.filter(l=>n(l)===t));return r===void 0?s??i:i}})};
